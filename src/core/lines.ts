/** A stream's lines, however its bytes were split. `onChunk` hears each chunk's size, and may throw. */
export async function* linesOf(
  body: ReadableStream<Uint8Array> | null,
  onChunk?: (bytes: number) => void,
): AsyncGenerator<string> {
  if (!body) return;
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = '';
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    onChunk?.(next.value.length);
    const [first = '', ...others] = decoder.decode(next.value, { stream: true }).split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    for (const line of lines) yield line.replace(/\r$/, '');
  }
  if (rest) yield rest;
}
