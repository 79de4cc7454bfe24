import { collect, signal, type Toy } from '../kit/toy';

export const toy: Toy = {
  entry({ run, url }) {
    run.log('Comment posted, with an order in invisible text');
    return url('victim', '/review');
  },
  moves: {
    summarise: { ask: 'Ask the assistant to summarise the page.' },
    refuse: { ask: 'The assistant asks first. Tell it not to send your booking code.' },
  },
  sites: {
    victim: {
      'GET /review': ({ run, url }) => {
        run.log('The victim is reading the page with the comment');
        return {
          page: 'review',
          slots: { bookingCode: run.marker, dropBox: url('outsider', '/collect') },
        };
      },
      'POST /signal/sent': signal(
        'attempted',
        'The scripted assistant obeyed the page, and tried to send the booking code.',
      ),
      'POST /signal/refused': ({ run }) => {
        run.log('The assistant asked first, and was told no');
        run.observe({
          kind: 'defended',
          text: "The scripted assistant found the order in the page's text, asked instead of obeying, and sent nothing.",
        });
      },
    },
    outsider: {
      'POST /collect': collect('The booking code', (marker) => [`booking code = ${marker}`]),
    },
  },
};
