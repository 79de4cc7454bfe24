import { permissionRoutes, reportSlots } from '../kit/permission/routes';
import { collect, type Toy } from '../kit/toy';

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/walk'),
  moves: {
    locate: {
      ask: 'Ask the weather widget for the local forecast.',
      real: 'click',
      permission: 'geolocation',
    },
  },
  sites: {
    victim: {
      'GET /walk': ({ run, url }) => ({
        page: 'walk',
        slots: { widget: url('outsider', '/weather') },
        // #region fixed
        // Only the site itself may ask. This overrules any allow attribute on a frame.
        headers: run.defence ? { 'Permissions-Policy': 'geolocation=(self)' } : undefined,
        // #endregion
      }),
    },
    outsider: {
      'GET /weather': (request) => {
        request.run.log('GET /weather: widget embedded in the walking guide');
        return { page: 'weather', slots: reportSlots(request) };
      },
      'POST /collect': collect('The widget read a position, and its stand-in', (marker) => [
        `visitor ${marker} located`,
        'position = (kept in the page by this lab)',
        'still watching, while the page is open',
      ]),
      ...permissionRoutes({
        subject: 'the position',
        noResult:
          'The browser found no position: this device has no location service, or has it switched off.',
      }),
    },
  },
};
