import { labelSlider } from '../../kit/model/controls';
import { animate, setState } from '../../kit/model/diagram';
import { element, show } from '../../kit/page';
import { SLOTS, model } from '../model';
import { duration, measureTimer } from './timer';

const tick = measureTimer();
show('#timer', tick ? duration(tick) : 'not seen');
show('#isolated', crossOriginIsolated ? 'yes' : 'no');
show('#shared', 'SharedArrayBuffer' in window ? 'yes' : 'no');

const bars = SLOTS.map((letter) => {
  const bar = document.createElement('span');
  bar.dataset.letter = letter;
  return bar;
});
element('.bars', HTMLElement).append(...bars);

animate(model, ({ rounds }, step, { timerPower, repeatPower, isolated }) => {
  const seen = rounds.slice(0, Math.max(step, 0));
  const { ticks = [], guess } = seen.at(-1) ?? {};
  const slowest = Math.max(0, ...ticks);
  bars.forEach((bar, slot) => {
    bar.style.height = `${(100 * (ticks[slot] ?? 0)) / (slowest || 1)}%`;
    bar.classList.toggle('quick', SLOTS[slot] === guess);
  });
  document.querySelectorAll('.word b').forEach((box, round) => {
    box.textContent = seen[round] ? (seen[round].guess ?? '?') : '';
    box.classList.toggle('read', Boolean(seen[round]?.guess));
  });
  show('#scale', seen.length > 0 ? `slowest: ${slowest.toLocaleString('en')} ticks` : '');
  setState('memory', isolated ? 'apart' : 'shared');
  show('#memory', isolated ? 'Two processes' : 'One shared process');
  labelSlider('timerPower', duration(10 ** timerPower));
  labelSlider('repeatPower', `× ${(10 ** repeatPower).toLocaleString('en')}`);
});
