import type { RecordedStep } from '../../../src/core/recording';
import { CONTROLS, isShown } from '../../agent/search';
import { targetFor } from './naming';

/** A step, or why there can be none. */
export type Move = RecordedStep | { trouble: string };

const LAYERS = '[role=dialog][data-state=open],[role=menu][data-state=open]';

export const NAMELESS = { trouble: 'That has no name to find it by, so it was not recorded.' };

/** What a press here is aimed at, if it does anything. */
export function controlAt(pressed: Element): Element | undefined {
  const control = pressed.closest(CONTROLS);
  if (control) return control;
  const label = pressed.closest('label');
  if (label?.control) return isShown(label.control) ? label.control : label;
  if (getComputedStyle(pressed).cursor !== 'pointer') return undefined;
  // An icon or a blank has no words of its own.
  let worded: Element | null = pressed;
  while (worded && !worded.textContent.trim() && !worded.ariaLabel) worded = worded.parentElement;
  return worded ?? undefined;
}

/** A press beside an open dialog or menu closes it, as Escape does. */
export const dismisses = (pressed: Element): boolean =>
  document.querySelector(LAYERS) !== null && !pressed.closest(LAYERS);

/** The `lab` step sets the site's fix and makes the victim's moves itself. */
function inLab(control: Element, viewer: HTMLElement): RecordedStep | undefined {
  if (!control.parentElement?.querySelector(':scope > [data-lab-start]')) return undefined;
  const { lab: name = '', defence } = viewer.dataset;
  return { verb: 'lab', args: defence === 'true' ? { name, defence } : name };
}

/** The step for a click on this control. Ask before the click has had its effect. */
export function clickOn(control: Element): Move | undefined {
  if (control.matches('select,:disabled')) return undefined;
  const viewer = control.closest<HTMLElement>('[data-lab]');
  const lab = viewer && inLab(control, viewer);
  if (lab) return lab;
  if (control.closest('[data-lab-defence],[data-tab-place],[data-prompt] ~ *')) return undefined;

  const { attack, protection } = control instanceof HTMLElement ? control.dataset : {};
  if (attack) return { verb: 'attack', args: attack };
  if (protection)
    return { verb: 'protect', args: { [protection]: String(control.ariaChecked !== 'true') } };
  const target = targetFor(control, 'click');
  return target ? { verb: 'click', args: target } : NAMELESS;
}
