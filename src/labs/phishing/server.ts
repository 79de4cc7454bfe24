import { SIGN_IN_MOVES, signInSites, type Brand } from '../kit/lookalike/sites';
import { ASIDE, type Toy } from '../kit/toy';
import { count, totals } from './campaign';

const payroll: Brand = {
  name: 'Tallowmere Pay',
  look: 'ledger',
  logo: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M7 9h10M12 9v8',
  heading: 'Sign in to your payslips',
  account: 'robin@halden-freight.example',
  decoyPath: '/tallowmere/confirm',
  prize: 'payslips and bank details',
};
const { victim, outsider } = signInSites(payroll, count);

export const toy: Toy = {
  entry({ run, url }) {
    count(run, 'sent');
    run.log('Message sent: “Your pay is on hold”');
    return url('victim', '/inbox');
  },
  views: { campaign: ({ url }) => url('outsider', `${ASIDE}campaign`) },
  moves: {
    open: { ask: 'Open the new message about your pay.' },
    follow: {
      ask: 'Click the red flags that you can spot. Then follow the link, as the victim would.',
    },
    ...SIGN_IN_MOVES,
  },
  sites: {
    victim: {
      ...victim,
      'GET /inbox': ({ url, host }) => ({
        page: 'inbox',
        slots: {
          genuine: url('victim', '/sign-in'),
          lure: url('outsider', payroll.decoyPath),
          lureHost: host('outsider'),
          payrollHost: host('victim'),
          pixel: url('outsider', `${ASIDE}pixel.svg`),
        },
      }),
    },
    outsider: {
      ...outsider,
      [`GET ${ASIDE}pixel.svg`]: ({ run }) => {
        count(run, 'opened');
        run.log('GET /pixel.svg: the message was opened');
        return {
          text: '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
          type: 'svg',
        };
      },
      [`GET ${ASIDE}campaign`]: () => ({ page: 'campaign' }),
      [`GET ${ASIDE}totals`]: () => ({ json: totals }),
    },
  },
};
