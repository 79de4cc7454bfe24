import { element } from '../page';

// Each of a model's settings is the control of the same name.

const { elements } = element('form', HTMLFormElement);

function control(name: string): HTMLInputElement | RadioNodeList {
  const found = elements.namedItem(name);
  if (found instanceof HTMLInputElement || found instanceof RadioNodeList) return found;
  throw new Error(`This page has no control for ${name}`);
}

export function writeControls(settings: object): void {
  for (const [name, value] of Object.entries(settings)) {
    const input = control(name);
    if (input instanceof HTMLInputElement && input.type === 'checkbox')
      input.checked = value === true;
    else input.value = String(value);
  }
}

export function readControls<Settings extends object>(like: Settings): Settings {
  const read = (name: string): boolean | number | string => {
    const input = control(name);
    if (input instanceof RadioNodeList) return input.value;
    return input.type === 'checkbox' ? input.checked : input.valueAsNumber;
  };
  return Object.fromEntries(Object.keys(like).map((name) => [name, read(name)])) as Settings;
}

/** Words a slider's value, for the eye and for a screen reader. */
export function labelSlider(name: string, text: string): void {
  element(`[name=${name}]`, HTMLInputElement).ariaValueText = text;
  element(`[data-value=${name}]`, HTMLElement).textContent = text;
}
