import { element, signal } from '../../kit/page';

const words = element('#words', HTMLElement);
element('h1', HTMLElement).classList.toggle('long', words.innerText.length > 60);

// The script's tags are still there to read, and the parser made no element of them.
if (!words.querySelector('script') && words.textContent.includes('<script>'))
  signal('shown-as-text');
