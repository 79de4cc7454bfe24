import type { Gesture } from '../../core/gesture';
import { PLACE_NAMES, WRONG_PASSWORD, markedName, type LeakWay } from '../../core/leak';
import { secretsIn, withMasking } from '../../core/masking';
import type { Target } from '../../core/target';
import { pasteInto, uploadWith } from '../replies';
import type { LeakRun } from './leak-run';

const RECORD_PARTS = {
  reveal: 'Reveal button',
  copy: 'Copy button',
  export: 'Export CSV button',
  print: 'Print button',
  password: 'password field',
  'sign-in': 'sign-in button',
};
const SITE_PARTS = {
  text: 'text field',
  file: 'button that picks a file',
  password: 'password field',
  send: 'button that sends the form',
};

export const onRecord = (part: keyof typeof RECORD_PARTS): Target => ({
  css: `[data-record=${part}]`,
  called: `The record's ${RECORD_PARTS[part]}`,
});
const onSite = (part: keyof typeof SITE_PARTS): Target => ({
  css: `[data-leak=${part}]`,
  called: `The ${SITE_PARTS[part]}`,
});

async function paste(leak: LeakRun): Promise<void> {
  const { stage } = leak.context;
  await leak.prepare('the copy', { kind: 'copy', target: onRecord('copy'), ask: 'Click Copy.' });
  // Pasting now would show the room whatever the presenter last copied.
  const { copied } = await stage.record();
  if (!copied && !stage.traits.guided) {
    return leak.observe('attempted', 'A real click on Copy never brought the page a copy event.');
  }
  // A person can see the browser's notice, and may have copied in some other way.
  if (!copied) {
    await leak.prepare('the copy', {
      kind: 'confirm',
      ask: 'The page saw no copy. Did the copy go through, or did the browser block it?',
    });
  }
  await leak.visit(
    leak.place,
    async () => {
      await leak.make('the paste', pasteInto(onSite('text')));
      await leak.context.linger(900);
      await stage.click(onSite('send'));
    },
    `The record was copied, and really pasted into ${PLACE_NAMES[leak.place]}.`,
  );
}

const EXPORT: Gesture = { kind: 'download', target: onRecord('export'), ask: 'Click Export CSV.' };

/** The file as the stage knows it. On another machine that is the record's own export, if it can be had. */
async function fileToUpload(leak: LeakRun): Promise<string | undefined> {
  const { context, record, ticket } = leak;
  const name = markedName(record.fileName, ticket.marker);
  if (!context.stage.traits.remote)
    return context.files.lend(name, new TextEncoder().encode(record.csv));
  const saved = async (gesture: Gesture): Promise<boolean> =>
    ['done', 'went-through'].includes((await context.stage.gesture(gesture)).answer);
  // A download that was stopped must not pass for an upload that was.
  if (
    (await saved({ ...EXPORT, ask: 'Click Export CSV, to have a file to upload.' })) &&
    (await saved({ kind: 'confirm', ask: 'Did the browser save the file?' }))
  )
    return name;
  leak.observe('unable', 'The record was not saved as a file, so there was nothing to upload.');
  return undefined;
}

const PICKER_BYPASSED =
  'The stage skipped the file picker, so no policy that acts there was tried.';

async function upload(leak: LeakRun): Promise<void> {
  const { context } = leak;
  const file = await fileToUpload(leak);
  if (!file) return;
  if (!context.stage.traits.guided) leak.observe('bypassed', PICKER_BYPASSED);
  await leak.visit(
    leak.place,
    async () => {
      await leak.make('the upload', uploadWith(onSite('file'), file));
      await context.stage.click(onSite('send'));
    },
    `The exported record was chosen as a file in ${PLACE_NAMES[leak.place]}.`,
  );
}

async function download(leak: LeakRun): Promise<void> {
  const { stage } = leak.context;
  const { file, failure, doubt } = await leak.make('the download', EXPORT);
  if (doubt) return leak.observe('unable', doubt);
  const { marker } = leak.ticket;
  const { values } = leak.record;
  const text = new TextDecoder().decode(file?.bytes);
  if (file && text.includes(marker)) {
    const saved = `The browser saved ${file.name}, with the reference ${marker} in it.`;
    return leak.observe('exposed', withMasking(saved, values, text));
  }
  const secrets = secretsIn(values, text);
  if (secrets)
    return leak.observe(
      'unable',
      `The browser took the reference out of the file, but saved these in full: ${secrets}.`,
    );
  const stopped = failure
    ? `The browser stopped the download (${failure}).`
    : file
      ? 'The browser changed the file, and the marker is not in it.'
      : undefined;
  const refusal =
    stopped ??
    ((await stage.record()).exported ? undefined : 'The browser kept the click from the page.');
  if (refusal) {
    leak.observe('attempted', 'Export CSV was really clicked.');
    return leak.observe('refused', refusal);
  }
  await leak.confirm('the download', 'Did the browser save the file?');
}

async function print(leak: LeakRun): Promise<void> {
  // With nobody to close it, a print dialog would stop the show.
  if (leak.context.stage.traits.canAsk)
    await leak.prepare('printing', {
      kind: 'click',
      target: onRecord('print'),
      ask: 'Click Print.',
    });
  await leak.confirm(
    'printing',
    'Could the record be printed? Close the print dialog, then reply.',
  );
}

function screenshot(leak: LeakRun): Promise<void> {
  return leak.confirm(
    'the screenshot',
    "Take a screenshot with the system's own tool. Can the record be read in it?",
  );
}

/** A stray key or click in the window can spoil a password, so it is typed once more. False if both are refused. */
async function signIn(
  { context: { stage } }: LeakRun,
  enter: () => Promise<unknown>,
  button: Target,
): Promise<boolean> {
  async function attempt(): Promise<boolean> {
    await enter();
    await stage.click(button);
    // A guided stage has waited for the right text. A page that cannot be read has refused nothing.
    const page = stage.traits.guided ? undefined : await stage.read().catch(() => undefined);
    return !page?.text.includes(WRONG_PASSWORD);
  }
  return (await attempt()) || attempt();
}

async function password(leak: LeakRun): Promise<void> {
  const text = leak.ticket.marker;
  const typing = (target: Target, ask: string): Gesture => ({
    kind: 'enter',
    target,
    text,
    ask: `${ask} ${text}`,
  });
  const atWork = typing(onRecord('password'), 'Type the demo password');
  const again = typing(onSite('password'), 'Type the same password here:');
  // A browser can only guard a password that it has seen typed at work.
  await signIn(leak, () => leak.prepare('signing in at work', atWork), onRecord('sign-in'));
  await leak.visit(
    `sign-in?to=${leak.place}`,
    async () => {
      if (!(await signIn(leak, () => leak.make('reusing the password', again), onSite('send'))))
        leak.observe(
          'unable',
          'Twice, the field held something other than the password that was typed.',
        );
    },
    "The work password was really typed into the personal site's sign-in.",
  );
}

export const WAYS: Record<LeakWay, (leak: LeakRun) => Promise<void>> = {
  paste,
  upload,
  download,
  print,
  screenshot,
  password,
};
