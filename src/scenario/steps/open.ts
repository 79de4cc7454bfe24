import { findRoute } from '../../catalog/routes';
import { vetAddress } from '../address';
import { defineStep } from '../step';
import { filledText } from '../values';

export const open = defineStep({
  summary: 'Go to a page of the portal.',
  example: 'open: /demo/healthcare/patient-search',
  args: filledText,
  vet: vetAddress,
  opens: (address) => address,
  describe: (address) => `Open ${findRoute(address)?.title ?? address}`,
  run: (address, { stage }) => stage.open(address),
});
