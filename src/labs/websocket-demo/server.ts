import { collect, perRun, signal, type SocketHandler, type Toy } from '../kit/toy';

const door = perRun(() => ({ locked: true }));

const live: SocketHandler = ({ run, cookies, headers, origin, host }) => {
  const isOwnPage = headers.origin === origin('pairedVictim');
  const isOutsider = headers.origin === origin('pairedOutsider');
  if (isOutsider) run.log(`Socket opened to ${host('pairedVictim')}`);
  // #region fixed
  // The browser names the page that opens a socket, and no script can change that.
  if (run.defence && !isOwnPage) {
    if (isOutsider) run.log('Closed by the server: 4403 Origin not allowed');
    return { close: 4403, reason: 'Origin not allowed' };
  }
  // #endregion
  // #region vulnerable
  // The cookie alone decides. CORS does not apply to sockets, so any page can read the answers.
  if (cookies.get('session') !== run.marker) return { close: 4401, reason: 'Not signed in' };
  // #endregion
  if (isOutsider) run.log("Accepted, on the strength of the victim's cookie");
  return {
    answer(message) {
      if (message === 'toggle') door(run).locked = !door(run).locked;
      return { ...door(run), code: run.marker };
    },
  };
};

export const toy: Toy = {
  entry: ({ url }) => url('pairedVictim', '/home'),
  leavesOn: 'pairedVictim',
  moves: {
    follow: { ask: 'You are signed in to your smart home. Follow the link to the energy tips.' },
    check: { ask: 'Ask how much you could save.' },
  },
  sockets: { pairedVictim: { '/live': live } },
  sites: {
    pairedVictim: {
      'GET /home': ({ run, url }) => ({
        page: 'home',
        cookie: `session=${run.marker}; HttpOnly; SameSite=Lax`,
        slots: { live: url('pairedVictim', '/live'), lure: url('pairedOutsider', '/tips') },
      }),
      'POST /signal/offline': signal(
        'unable',
        "The site's own page could not use its socket, so there is no session to ride.",
      ),
    },
    pairedOutsider: {
      'GET /tips': ({ run, url }) => {
        run.log('GET /tips: the victim followed the link');
        return { page: 'tips', slots: { live: url('pairedVictim', '/live') } };
      },
      'POST /collect': collect('The door code', (marker) => [`front door code = ${marker}`]),
      'POST /signal/sent': signal(
        'attempted',
        "The outsider's page read the door code and tried to send it.",
      ),
      'POST /signal/closed-4403': signal(
        'defended',
        "The site checked the handshake's Origin, and closed the outsider's socket with code 4403.",
      ),
      'POST /signal/closed-4401': signal(
        'withheld',
        "The outsider's socket arrived, but the browser left the site's cookie out of it.",
      ),
      'POST /signal/failed': signal('unreached', "The outsider's socket never opened."),
    },
  },
};
