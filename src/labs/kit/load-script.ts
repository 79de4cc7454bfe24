/** Adds a script from another toy site to this page, and says whether it loaded. */
export function loadScript(
  url = '',
  attributes: Partial<HTMLScriptElement> = {},
): Promise<boolean> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), {
      type: 'module',
      ...attributes,
      src: url,
    });
    script.addEventListener('load', () => resolve(true));
    script.addEventListener('error', () => resolve(false));
    document.head.append(script);
  });
}
