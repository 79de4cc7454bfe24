export function saveFile(name: string, content: string | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser has taken the blob by the time the click returns.
  URL.revokeObjectURL(href);
}
