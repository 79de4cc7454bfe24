import type { Permission } from '../../../core/run';
import { move } from '../moves';
import { element, hide, sendOut, show, signal, tell } from '../page';

/** Shorter than a run waits, so that the verdict can say why it has no result. */
const ANSWER_MS = 90_000;

const FAILURES = {
  policy: "Refused by this site's Permissions-Policy.",
  settings: "Refused by the browser's settings.",
  declined: 'Permission was not given.',
  unsupported: 'This browser does not have that feature.',
  'no-result': 'The browser had nothing to give.',
};
type Failure = keyof typeof FAILURES;

interface Request {
  permission: Permission['name'];
  supported: boolean;
  /** Uses the permission, and rejects if it cannot. Whatever it reads, it keeps in the page. */
  exercise: () => Promise<void>;
}

/** Browsers reject the names that they do not know, and a policy may take the whole API away. */
async function statusOf(name: string): Promise<PermissionStatus | undefined> {
  try {
    return await navigator.permissions.query({ name: name as PermissionName });
  } catch {
    return undefined;
  }
}

function failureOf(error: unknown, atFirst?: PermissionState, now?: PermissionState): Failure {
  const { name, message = '' } = error as Partial<Error>;
  if (/(permissions?|feature) policy/i.test(message)) return 'policy';
  const denied =
    error instanceof GeolocationPositionError
      ? error.code === error.PERMISSION_DENIED
      : name === 'NotAllowedError';
  if (!denied || now === 'granted') return 'no-result';
  // A Block that was chosen in this run is the person's doing, however often they then try again.
  return atFirst === 'denied' ? 'settings' : 'declined';
}

/** Makes the move of this name use a permission. Only the marker and how it ended leave the page. */
export async function requestOnClick(
  name: string,
  { permission, supported, exercise }: Request,
): Promise<void> {
  const { marker = '', collect } = document.body.dataset;
  const status = await statusOf(permission);
  const atFirst = status?.state;

  async function attempt(): Promise<void> {
    hide('[role=alert]');
    const mayPrompt = supported && (status?.state ?? 'prompt') === 'prompt';
    const unanswered = mayPrompt ? setTimeout(() => signal('unanswered'), ANSWER_MS) : undefined;
    // Nothing is awaited before this: some browsers ask only in the course of the click itself.
    const ending = supported
      ? exercise().then(
          () => undefined,
          (error: unknown) => failureOf(error, atFirst, status?.state),
        )
      : Promise.resolve('unsupported' as const);
    await Promise.all([tell('signal/asking'), mayPrompt && tell('signal/prompted')]);
    const failure = await ending;
    clearTimeout(unanswered);
    if (failure) show('[role=alert]', FAILURES[failure]);
    else await sendOut(collect, marker);
    signal(failure ?? 'sent');
  }

  element(`[data-move="${name}"]`, HTMLButtonElement).addEventListener(
    'click',
    () => void attempt(),
  );
  await move(name, atFirst);
}
