import { at, workday, type When } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import type { Charted, Patient } from './patients';

const PROCEDURES = [
  {
    name: 'Laparoscopic cholecystectomy',
    service: 'General Surgery',
    surgeon: 'Miriam Oduya, MD',
    anesthesia: 'General endotracheal',
    diagnosis: 'Symptomatic cholelithiasis',
    specimen: 'Gallbladder',
    bloodLoss: 20,
    minutes: 68,
    indication:
      'Six months of right upper quadrant pain after meals, with gallstones on ultrasound. Risks, including bile duct injury, were discussed and consent was signed.',
    findings:
      'A thin-walled gallbladder with several stones and filmy omental adhesions. The liver looked normal.',
    steps: [
      'After a time-out, the abdomen was entered at the umbilicus by an open technique and insufflated to 15 mmHg.',
      'Three more ports were placed under vision, and the fundus was lifted over the liver.',
      'The critical view of safety was obtained. The cystic duct and artery were clipped and divided.',
      'The gallbladder was freed from its bed with cautery and removed in a bag.',
      'The field was dry. The fascia and skin were closed with absorbable suture.',
    ],
  },
  {
    name: 'Colonoscopy with polypectomy',
    service: 'Gastroenterology',
    surgeon: 'Anton Reyes, MD',
    anesthesia: 'Monitored sedation',
    diagnosis: 'Sigmoid colon polyp',
    specimen: 'Sigmoid polyp, 6 mm',
    bloodLoss: 1,
    minutes: 27,
    indication:
      'Screening at average risk. Bleeding, perforation and missed lesions were discussed and consent was signed.',
    findings:
      'One 6 mm sessile polyp in the sigmoid colon, and a few small diverticula. The preparation was good.',
    steps: [
      'After a time-out, the patient was placed on the left side and sedated.',
      'The scope was advanced to the cecum, which was known by the appendiceal orifice and ileocecal valve.',
      'The mucosa was inspected over an eleven-minute withdrawal.',
      'The polyp was taken whole with a cold snare and retrieved.',
      'Retroflexion in the rectum was normal.',
    ],
  },
  {
    name: 'Carpal tunnel release, right',
    service: 'Hand Surgery',
    surgeon: 'Daniel Whitcombe, DO',
    anesthesia: 'Local with sedation',
    diagnosis: 'Right carpal tunnel syndrome',
    specimen: 'None',
    bloodLoss: 2,
    minutes: 22,
    indication:
      'Night-time numbness despite splinting, with slowed median nerve conduction. The side was marked and consent was signed.',
    findings: 'A thick transverse carpal ligament over a flattened median nerve. No mass.',
    steps: [
      'After a time-out, the palm was infiltrated with lidocaine and the tourniquet raised.',
      'A 2.5 cm incision was made in line with the ring finger.',
      'The ligament was divided along its ulnar side under direct vision.',
      'The nerve lay free, and its motor branch was intact.',
      'The skin was closed with nylon and a soft dressing applied.',
    ],
  },
  {
    name: 'Cataract extraction, left',
    service: 'Ophthalmology',
    surgeon: 'Lena Vartanian, MD',
    anesthesia: 'Topical with sedation',
    diagnosis: 'Nuclear cataract, left eye',
    specimen: 'None',
    bloodLoss: 0,
    minutes: 18,
    indication:
      'Glare when driving at night, with acuity of 20/60. The eye was marked and consent was signed.',
    findings: 'A moderately dense nucleus. The zonules and posterior capsule were intact.',
    steps: [
      'After a time-out, the eye was prepared and draped.',
      'A 2.4 mm clear corneal incision and a continuous capsulorrhexis were made.',
      'The nucleus was emulsified and the cortex aspirated.',
      'A 21.5 diopter acrylic lens was placed in the bag.',
      'The wounds were hydrated and found watertight.',
    ],
  },
];

export type Operation = (typeof PROCEDURES)[number] & { id: string; began: When; room: string };

/** Newest first. */
export function operationsOf({ id }: Patient): Operation[] {
  const dice = seeded(`operations ${id}`);
  return dice.some(PROCEDURES, 3).map((procedure, index) => ({
    ...procedure,
    id: `OR-${dice.digits(6)}`,
    began: at(
      workday(-dice.between(280, 520) - index * 400),
      dice.between(7, 13),
      dice.between(0, 11) * 5,
    ),
    room: `Day Surgery ${dice.between(1, 6)}`,
  }));
}

export const addenda = collection<
  Charted & { operationId: string; at: When; from: string; text: string }
>('healthcare.addenda', []);
