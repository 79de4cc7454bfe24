import { siteName } from '../../../core/site-name';
import { enter, move } from '../moves';
import { report } from '../obstacles';
import { element, sendOut, setup, show, signal, tell } from '../page';

const { side, demo = '', authenticator = '' } = document.body.dataset;
const isLookalike = side === 'lookalike';
const field = element('input', HTMLInputElement);
const status = element('[role=status]', HTMLElement);
let givenAway = false;

function say(tone: 'done' | 'alarm' | 'caution', text: string): void {
  status.className = tone;
  status.textContent = text;
}

async function signIn(proof: string): Promise<void> {
  if ((await tell('session', proof))?.ok) say('done', 'Signed in. This is the genuine site.');
  else say('alarm', 'That sign-in was not accepted.');
}

async function submitPassword(): Promise<void> {
  const isDemo = field.value === demo;
  field.value = '';
  if (!isDemo)
    return say('caution', 'Discarded, and sent nowhere. Only the demo password works here.');
  if (!isLookalike) return signIn(demo);
  givenAway = true;
  // #region attack
  // The page looks the same as the genuine one, but posts to the outsider.
  await sendOut(`${setup.base}/collect`, demo);
  say('alarm', `That was a lookalike, on ${siteName(location.href)}.`);
  // #endregion
  signal('sent');
}

async function usePasskey(): Promise<void> {
  const challenge = await (await tell('challenge'))?.text();
  const signed = await fetch(authenticator, { method: 'POST', body: challenge }).catch(
    () => undefined,
  );
  if (!challenge || !signed?.ok) return say('caution', 'The passkey could not be reached.');
  const answer = await signed.text();
  if (!isLookalike) return signIn(answer);
  const relayed = await tell('relay', answer);
  if (relayed?.status === 403)
    say('done', `Refused: the passkey signed for ${siteName(location.href)}.`);
  else say('alarm', `That was a lookalike, on ${siteName(location.href)}.`);
  signal('sent');
}

element('form', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  void submitPassword();
});
element('#fill', HTMLButtonElement).addEventListener('click', () => (field.value = demo));
element('#passkey button', HTMLButtonElement).addEventListener('click', () => void usePasskey());
show(setup.defence ? '#passkey' : 'form');

/** A learner who tries a password of their own is asked again, so that the run waits for them. */
async function fallForIt(): Promise<void> {
  await enter('password', demo);
  await move('submit');
  if (givenAway) return;
  if (setup.pace === 'by-hand') await fallForIt();
  else report('submit', 'swallowed');
}

if (isLookalike) await (setup.defence ? move('passkey') : fallForIt());
