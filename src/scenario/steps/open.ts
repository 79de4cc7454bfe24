import { findRoute } from '../../catalog/routes';
import { PLACE_NAMES, placeOf } from '../../core/leak';
import { vetAddress } from '../address';
import { conclude } from '../replies';
import { defineStep } from '../step';
import { filledText } from '../values';

export const open = defineStep({
  summary:
    'Go to a page of the portal, or open personal:chat, personal:mail or personal:files in a tab.',
  example: 'open: /demo/healthcare/patient-search',
  args: filledText,
  vet: vetAddress,
  opens: (address) => address,
  describe: (address) => {
    const place = placeOf(address);
    return `Open ${place ? PLACE_NAMES[place] : (findRoute(address)?.title ?? address)}`;
  },
  async run(address, context) {
    const { stage, runs } = context;
    const place = placeOf(address);
    if (!place) return stage.open(address);
    conclude(
      'open',
      await stage.openTab(runs.visit(place), `Open ${PLACE_NAMES[place]}.`, false),
      context,
    );
  },
});
