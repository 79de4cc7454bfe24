/** Through the copy event, since a portal on plain HTTP has no Clipboard API. */
export function copyText(text: string): boolean {
  let copied = false;
  function onCopy(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    event.clipboardData?.setData('text/plain', text);
    copied = true;
  }
  window.addEventListener('copy', onCopy, true);
  document.execCommand('copy');
  window.removeEventListener('copy', onCopy, true);
  return copied;
}
