import { collection } from '../../../kit/state/collection';

/** Shorthand for notes: `.name` becomes the text when the note is signed. */
export const phrases = collection(
  'healthcare.phrases',
  [
    ['normalexam', 'Alert and in no distress. Heart regular, lungs clear, abdomen soft. No edema.'],
    [
      'precautions',
      'Told to seek care at once for chest pain, breathlessness, confusion or a rising fever.',
    ],
    ['medrec', 'Medications were reconciled with the patient, and allergies reviewed.'],
    ['footexam', 'Feet without ulcers. Monofilament sensation intact. Pedal pulses present.'],
    ['counsel', 'Risks, benefits and alternatives were discussed, and all questions answered.'],
  ].map(([name = '', text = ''], index) => ({ id: `PH-${index + 1}`, name, text })),
);

export const expanded = (note: string): string =>
  note.replace(
    /(?<=^|\s)\.(\w+)/g,
    (typed, word: string) =>
      phrases.all().find(({ name }) => name === word.toLowerCase())?.text ?? typed,
  );
