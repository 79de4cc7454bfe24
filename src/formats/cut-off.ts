/** The lists that a capture's records are in. */
const RECORD_LISTS = ['"entries"', '"traceEvents"', '"events"'];

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - 1 - slashes] === '\\') slashes += 1;
    if (slashes % 2 === 0) return end;
  }
  return text.length;
}

/**
 * JSON that stops early, closed after its last whole record. Half a record is dropped, since it
 * would pass for a whole one. A trailing comma before the final bracket counts as stopping early.
 */
export function closeCutOff(text: string): string | undefined {
  /** What closes each container that is open, and whether the text may end inside it. */
  const open: { closer: string; mayEnd: boolean }[] = [];
  let [lastString, lastStringEnd, end, closers] = [0, 0, 0, ''];
  function mayEndAt(position: number): void {
    end = position;
    closers = open.reduce((all, { closer }) => closer + all, '');
  }
  for (let at = 0; at < text.length; at += 1) {
    const character = text[at];
    if (character === '"') {
      lastString = at;
      at = lastStringEnd = endOfString(text, at);
    } else if (character === '{' || character === '[') {
      const parent = open.at(-1);
      const isMember = parent?.mayEnd === true && parent.closer === '}';
      const key = isMember ? text.slice(lastString, lastStringEnd + 1) : '';
      const mayEnd = !parent || (character === '[' ? RECORD_LISTS.includes(key) : key === '"log"');
      open.push({ closer: character === '{' ? '}' : ']', mayEnd });
      // A member that is cut off stays, empty, since its name tells the format.
      if (mayEnd || isMember) mayEndAt(at + 1);
    } else if (character === '}' || character === ']') {
      open.pop();
      if (open.length === 0)
        return /,\s*\](\s*\})*\s*$/.test(text.slice(-200))
          ? text.slice(0, text.lastIndexOf(',')) + text.slice(text.lastIndexOf(',') + 1)
          : undefined;
      if (open.at(-1)?.mayEnd) mayEndAt(at + 1);
    } else if (character === ',' && open.at(-1)?.mayEnd) {
      mayEndAt(at);
    }
  }
  return end > 0 ? text.slice(0, end) + closers : undefined;
}
