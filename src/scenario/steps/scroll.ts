import { describeTarget } from '../../core/target';
import { defineStep } from '../step';
import { target } from '../values';

export const scroll = defineStep({
  summary: 'Scroll a target into view.',
  example: 'scroll: Web Vulnerabilities',
  args: target,
  describe: (what) => `Scroll to ${describeTarget(what)}`,
  run: (what, { stage }) => stage.scroll(what),
});
