import { animate, setFigures, setState } from '../../kit/model/diagram';
import { show } from '../../kit/page';
import { RELEASES, model } from '../model';

const BUILD = 3;
const PRODUCTION = 4;
const GATE_WORDS = { off: 'not checked', waiting: 'closed', passed: 'passed', refused: 'refused' };

animate(model, ({ exposed, gates, story }, step, { attack }) => {
  const place = Math.max(0, exposed ? step : Math.min(step, story.length - 1));
  setFigures({ place });

  gates.forEach(({ name, state }, index) => {
    const shown = state === 'off' || place > index ? state : 'waiting';
    setState(name, shown);
    show(
      `#${name}`,
      shown === 'waiting' && step === story.length ? 'not reached' : GATE_WORDS[shown],
    );
  });
  for (const [name, at] of Object.entries({ build: BUILD, production: PRODUCTION })) {
    const state = place >= at ? 'poisoned' : 'clean';
    setState(name, state);
    show(`#${name}`, state);
  }

  const { version, hash, builtBy } = RELEASES[attack];
  show('#version', version);
  show('#hash', hash);
  show('#builder', builtBy);
});
