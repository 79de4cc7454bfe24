import { LABS } from '../catalog/labs';
import { FIXED_ROUTES } from '../catalog/routes';
import { PLACES, PLACE_NAMES } from '../core/leak';
import type { Detour, DetourChoice } from '../core/show';
import { ATTACK_TYPES } from '../core/simulator';
import type { Action } from '../scenario/step';
import { attack } from '../scenario/steps/attack';
import { lab } from '../scenario/steps/lab';
import { open } from '../scenario/steps/open';

/** Everything that a presenter can call up off script. */
export const DETOURS: readonly DetourChoice[] = [
  ...FIXED_ROUTES.map(({ path, title }): DetourChoice => ({
    label: `Open ${title}`,
    detail: path,
    detour: { kind: 'open', path },
  })),
  ...PLACES.map((place): DetourChoice => ({
    label: `Open ${PLACE_NAMES[place]}`,
    detail: `personal:${place}`,
    detour: { kind: 'open', path: `personal:${place}` },
  })),
  ...LABS.flatMap(({ id, title }) =>
    [false, true].map((defence): DetourChoice => ({
      label: `Run ${title}${defence ? ' with the fix on' : ''}`,
      detail: `lab ${id}`,
      detour: { kind: 'lab', name: id, defence },
    })),
  ),
  ...ATTACK_TYPES.map((type): DetourChoice => ({
    label: `Simulate ${type}`,
    detail: 'attack',
    detour: { kind: 'attack', type },
  })),
];

export function detourAction(detour: Detour): Action {
  if (detour.kind === 'open') return open.bind(detour.path);
  return detour.kind === 'lab' ? lab.bind(detour) : attack.bind(detour.type);
}
