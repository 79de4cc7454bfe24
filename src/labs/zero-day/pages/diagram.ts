import { labelSlider } from '../../kit/model/controls';
import { animate, setFigures, setState } from '../../kit/model/diagram';
import { element, show } from '../../kit/page';
import { days, model } from '../model';

const LAST_DAY = 90;

animate(model, ({ exposed, released, installed, dates }, step, settings) => {
  const { unnoticed, fixing, attack, automatic } = settings;
  const today = step < 0 ? 0 : (dates[step] ?? LAST_DAY);
  setFigures({ unnoticed, released, installed, attack, today, span: LAST_DAY });

  const outcome = exposed ? 'works' : 'fails';
  setState('attack', today < attack ? 'coming' : outcome);
  show('#attack', today < attack ? 'Attack' : `Attack ${outcome}`);
  show('#window', days(installed));
  show('#avoidable', days(installed - released));

  labelSlider('unnoticed', days(unnoticed));
  labelSlider('fixing', days(fixing));
  labelSlider('delay', days(installed - released));
  labelSlider('attack', `day ${attack}`);
  element('[name=delay]', HTMLInputElement).disabled = automatic;
});
