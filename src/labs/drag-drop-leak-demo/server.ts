import { collect, perRun, signal, type Toy, type ToyRun } from '../kit/toy';

/** What the board's own tray found in a real drop. */
const control = perRun((): { carried?: 'key' | 'no-key' } => ({}));

function dragData(run: ToyRun, card: number): string {
  // #region vulnerable
  // The card shows a name, but drags the whole record.
  if (!run.defence) return JSON.stringify({ card, accessKey: run.marker });
  // #endregion
  // #region fixed
  // A number is enough for the board, and useless to anyone else.
  return JSON.stringify({ card });
  // #endregion
}

/** The second drag has ended on the outsider's tray, and no key has come of it. */
function conclude(run: ToyRun, refused: boolean): void {
  const { carried } = control(run);
  run.log(
    refused
      ? 'A card was let go over the tray, but no drop arrived'
      : 'A card arrived, with no key in it',
  );
  if (carried === 'no-key')
    run.observe({
      kind: 'defended',
      text: "Read back from a real drop, the drag data held the card's number and no access key.",
    });
  else if (carried && refused)
    run.observe({
      kind: 'withheld',
      text: "The browser delivered a drop to the board's own frame, but refused one to the same page on the outsider's origin.",
    });
}

// The same-site pair shares a process. There Chromium applies its rule to an automated drag too.
export const toy: Toy = {
  entry: ({ url }) => url('pairedVictim', '/board'),
  moves: {
    file: { ask: "Drag the first card to the board's own tray.", real: 'drag' },
    share: { ask: "Now drag the second card to the other company's tray.", real: 'drag' },
  },
  sites: {
    pairedVictim: {
      'GET /board': ({ run, url }) => ({
        page: 'board',
        slots: {
          first: dragData(run, 118),
          second: dragData(run, 204),
          own: url('pairedVictim', '/tray'),
          foreign: url('pairedOutsider', '/tray'),
        },
      }),
      'GET /tray': ({ run }) => ({
        page: 'tray',
        slots: {
          move: 'file',
          name: 'Won deals',
          hint: 'Drop a card to file it',
          marker: run.marker,
        },
      }),
      'POST /signal/dropped': ({ run, body }) => {
        control(run).carried = body === run.marker ? 'key' : 'no-key';
        run.log("A card went to the board's own tray");
      },
      'POST /signal/refused': ({ run }) => conclude(run, true),
      'POST /signal/cancelled': signal(
        'withheld',
        'The browser cancelled the drag as it began, so the card went nowhere.',
      ),
      'POST /signal/missed': signal(
        'unable',
        'No drag ended on its tray, so the browser had nothing to decide.',
      ),
      'POST /signal/abandoned': signal(
        'unable',
        'The tray saw the card, but no drop followed. Esc or a hasty release does that, and so might a policy.',
      ),
      'POST /signal/no-control': signal(
        'unable',
        "Even the board's own tray got no drop, so a refusal would prove nothing.",
      ),
      'POST /signal/lost': signal(
        'unable',
        "The automated drag was lost between two frames, which is not the browser's own rule at work. Try it by hand.",
      ),
    },
    pairedOutsider: {
      'GET /tray': ({ run, url }) => {
        run.log('GET /tray: widget embedded in the sales board');
        return {
          page: 'tray',
          slots: {
            move: 'share',
            name: 'Leadglow',
            hint: 'Drop a card for a free company report',
            marker: run.marker,
            collect: url('pairedOutsider', '/collect'),
          },
        };
      },
      'POST /collect': collect("The card's hidden access key", (marker) => [
        `accessKey = ${marker}`,
      ]),
      'POST /signal/sent': signal(
        'attempted',
        "The outsider's tray got the key, and tried to send it.",
      ),
      'POST /signal/no-key': ({ run }) => conclude(run, false),
      'POST /signal/automated': signal(
        'unable',
        "An automated drag reached the outsider's tray, but such a drag can skip the browser's own rule. Try it by hand.",
      ),
    },
  },
};
