import { element, tell } from '../../kit/page';

async function report(name: string): Promise<void> {
  await tell(`signal/${name}`);
  parent.postMessage('progress', location.origin);
}

window.addEventListener('sent', () => void report('sent'));
document.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
  if (effectiveDirective === 'connect-src' && blockedURI.endsWith('/collect'))
    void report('violation');
});

// The script's tags are still there to read, and the parser made no element of them.
const words = element('#words', HTMLElement);
if (!words.querySelector('script') && words.textContent.includes('<script>'))
  void report('shown-as-text');
