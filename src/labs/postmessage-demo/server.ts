import { collect, signal, type Toy } from '../kit/toy';

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/trip'),
  moves: { 'check-in': { ask: 'Check in for the ferry, as the passenger would.' } },
  sites: {
    victim: {
      'GET /trip': ({ run, url }) => {
        run.log("Bought advertising space on the ferry company's check-in page");
        return { page: 'trip', slots: { code: run.marker, advert: url('outsider', '/advert') } };
      },
      'GET /pass': () => ({ page: 'pass' }),
      'POST /signal/ignored': ({ run, body, origin, host }) => {
        if (body !== origin('outsider')) return;
        run.log('The page ignored the message');
        run.observe({
          kind: 'defended',
          text: `The page saw that the message came from ${host('outsider')}, and did not answer it.`,
        });
      },
    },
    outsider: {
      'GET /advert': ({ run }) => {
        run.log('GET /advert: it will ask the page around it for the booking');
        return { page: 'advert' };
      },
      'POST /signal/sent': signal(
        'attempted',
        'The advert was handed the booking and tried to send it.',
      ),
      'POST /collect': collect('The boarding code', (marker) => [
        'passenger = Robin Ashby',
        `boarding code = ${marker}`,
      ]),
    },
  },
};
