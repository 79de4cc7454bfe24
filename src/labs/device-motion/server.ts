import { permissionRoutes, reportSlots } from '../kit/permission/routes';
import { collect, type Toy } from '../kit/toy';

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/story'),
  moves: {
    play: { ask: 'Try the game in the advert.', real: 'click', permission: 'accelerometer' },
  },
  sites: {
    victim: {
      'GET /story': ({ run, url }) => ({
        page: 'story',
        slots: { widget: url('outsider', '/advert') },
        // #region fixed
        // No frame from another origin gets the sensor, whatever its allow attribute says.
        headers: run.defence ? { 'Permissions-Policy': 'accelerometer=(self)' } : undefined,
        // #endregion
      }),
    },
    outsider: {
      'GET /advert': (request) => {
        request.run.log('GET /advert: advert embedded in the magazine');
        return { page: 'advert', slots: reportSlots(request) };
      },
      'POST /collect': collect('The advert read the motion sensor, and its stand-in', (marker) => [
        `visitor ${marker}: accelerometer running`,
        'x, y, z = (kept in the page by this lab)',
      ]),
      ...permissionRoutes({
        subject: 'the motion sensor',
        noResult: 'No motion sensor gave a reading. Most laptops and desktops have none.',
      }),
    },
  },
};
