import { permissionRoutes, reportSlots } from '../kit/permission/routes';
import { collect, signal, type Toy } from '../kit/toy';

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/recovery'),
  moves: {
    copy: { ask: 'Click “Copy code”, to keep the recovery code somewhere safe.', real: 'click' },
    chat: {
      ask: 'Start a chat with the help widget.',
      real: 'click',
      permission: 'clipboard-read',
    },
  },
  sites: {
    victim: {
      'GET /recovery': ({ run, url }) => ({
        page: 'recovery',
        slots: { widget: url('outsider', '/chat'), code: run.marker },
        // #region fixed
        // The widget still loads, but can no longer read the clipboard or ask to.
        headers: run.defence ? { 'Permissions-Policy': 'clipboard-read=(self)' } : undefined,
        // #endregion
      }),
      'POST /signal/not-copied': signal(
        'unable',
        'The page could not put its code on the clipboard, so there was nothing to look for.',
      ),
    },
    outsider: {
      'GET /chat': (request) => {
        request.run.log('GET /chat: widget embedded in the account page');
        return { page: 'chat', slots: reportSlots(request) };
      },
      'POST /collect': collect('Read from the clipboard, the recovery code', (marker) => [
        `clipboard = ${marker}`,
      ]),
      ...permissionRoutes({
        subject: 'the clipboard',
        noResult:
          "The clipboard could not be read, or no longer held the lab's code. Nothing else on it is used.",
      }),
    },
  },
};
