import { loadScript } from '../../kit/load-script';

if (!(await loadScript(document.body.dataset.script))) parent.postMessage({ results: null }, '*');
