import { element, signal } from '../../kit/page';

const frame = element('iframe', HTMLIFrameElement);
const slider = element('input', HTMLInputElement);

function reveal(): void {
  frame.style.opacity = slider.value;
}
slider.addEventListener('input', reveal);

// A refused frame fires `load` too, so only the framed page's own word shows that it is there.
window.addEventListener('message', ({ source, data }) => {
  if (source !== frame.contentWindow) return;
  if (data === 'drawn') signal('lined-up');
  if (data === 'shared') {
    slider.value = '0.85';
    reveal();
  }
});
frame.src = frame.dataset.src ?? '';
