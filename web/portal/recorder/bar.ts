import styles from './bar.css?inline';

export interface Bar {
  host: Element;
  say: (text: string, warning?: boolean) => void;
}

/** The recorder's controls. In a shadow root, they are no part of the page that targets are found in. */
export function showBar(buttons: Record<string, () => void>): Bar {
  const host = document.createElement('demoportal-recorder');
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];

  const status = Object.assign(document.createElement('p'), { role: 'status' });
  const bar = Object.assign(document.createElement('section'), {
    ariaLabel: 'Recorder',
    lang: 'en',
  });
  bar.append(Object.assign(document.createElement('strong'), { textContent: 'Recording' }), status);
  for (const [textContent, onclick] of Object.entries(buttons))
    bar.append(Object.assign(document.createElement('button'), { textContent, onclick }));
  // The page keeps its selection, its focus and its open dialog.
  bar.addEventListener('mousedown', (event) => event.preventDefault());
  bar.addEventListener('pointerdown', (event) => event.stopPropagation());
  root.append(bar);
  document.documentElement.append(host);
  return {
    host,
    say: (textContent, warning) =>
      Object.assign(status, { textContent, className: warning ? 'warning' : '' }),
  };
}
