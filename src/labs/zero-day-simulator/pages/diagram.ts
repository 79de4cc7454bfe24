import { animate, setFigures, setState } from '../../kit/model/diagram';
import { show } from '../../kit/page';
import { LAYERS, WAYS_THROUGH, model } from '../model';

/** In the drawing's units. A layer stands at the far edge of each zone. */
const ZONE = 120;
const TIP_RADIUS = 7;

animate(model, ({ passed, story }, step, settings) => {
  const past = Math.min(Math.max(step, 0), passed);
  const held = step > passed && passed < LAYERS.length;
  setFigures({ tip: ZONE * past + (held ? ZONE - TIP_RADIUS : ZONE / 2) });

  LAYERS.forEach((layer, index) => {
    const beaten = index < past && WAYS_THROUGH[settings.attack].includes(layer);
    const met = held && index === passed ? 'held' : beaten ? 'beaten' : 'on';
    const state = settings[layer] ? met : 'off';
    setState(layer, state);
    show(`#${layer}`, state === 'on' && step === story.length ? 'not reached' : state);
    setState(`behind-${layer}`, index < past ? 'taken' : 'safe');
  });
});
