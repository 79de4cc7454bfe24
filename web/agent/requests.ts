import type { PageAgent, RequestState } from '../../src/core/agent';
import type { Gesture } from '../../src/core/gesture';
import { intentOf } from '../../src/core/target';
import { captureTab } from './capture';
import { clicker } from './clicker';
import { actOnLocated, locate, spotlightLocated } from './located';
import { overlay } from './overlay';
import { requestCard, type CardContent } from './request-card';
import { tab } from './tab';

interface Request {
  id: string;
  aimed: boolean;
  state?: RequestState;
}

let current: Request | undefined;
/** A look that was already under way must not bring its card back. */
let withdrawn: string | undefined;

function actionFor(request: Request, gesture: Gesture): CardContent['action'] {
  if (gesture.kind === 'open-tab') {
    const open = (): void => {
      if (tab.openTab(gesture.url)) request.state = { answer: 'done' };
      else present(request, gesture, true, 'The browser did not open it.');
    };
    return { label: 'Open it', run: open };
  }
  if (gesture.kind !== 'screenshot') return undefined;
  const share = (): void => {
    overlay().showCard(undefined);
    captureTab().then(
      (picture) => (request.state = { answer: 'done', picture }),
      () => present(request, gesture, true, 'The browser did not share the tab.'),
    );
  };
  return { label: 'Share this tab', run: share };
}

function present(request: Request, gesture: Gesture, here: boolean, refusal?: string): void {
  const ask = here || gesture.kind === 'confirm' ? gesture.ask : `In the other tab: ${gesture.ask}`;
  const text = refusal ? `${refusal} Try again, or say what happened.` : ask;
  const onReply: CardContent['onReply'] = (answer) => (request.state = { answer });
  if (current === request)
    overlay().showCard(
      requestCard({ text, action: here ? actionFor(request, gesture) : undefined, onReply }),
      // A lab's window would cover the replies in their usual place.
      tab.liesOverPage(),
    );
}

export const requests: Pick<PageAgent, 'request' | 'withdraw'> = {
  async request(id, gesture, here) {
    if (id === withdrawn) return undefined;
    if (current?.id !== id) {
      current = { id, aimed: false };
      clicker.muted = gesture.kind === 'press';
      present(current, gesture, here);
    }
    const request = current;
    if (request.state) return request.state;

    const target = here && 'target' in gesture ? gesture.target : undefined;
    if (target !== undefined && !request.aimed) {
      request.aimed = (await locate(target, intentOf(gesture.kind), false)).status === 'found';
      if (request.aimed && current === request) spotlightLocated();
    }
    const watched =
      (here && gesture.kind === 'press') || (request.aimed && gesture.kind !== 'confirm');
    if (watched && (await actOnLocated({ kind: 'watch', id, gesture })))
      request.state = { answer: 'done' };
    else overlay().markCardReady();
    return request.state;
  },

  withdraw(id) {
    withdrawn = id;
    if (current?.id !== id) return;
    current = undefined;
    clicker.muted = false;
    overlay().showCard(undefined);
    overlay().unmark(false);
  },
};
