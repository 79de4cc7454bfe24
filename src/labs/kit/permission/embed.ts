/** Resolves when the frame next posts this word. */
export function heardFrom(frame: HTMLIFrameElement, word: string): Promise<void> {
  return new Promise((resolve) =>
    window.addEventListener('message', ({ source, data }) => {
      if (source === frame.contentWindow && data === word) resolve();
    }),
  );
}

/** Loads the frame's `data-src`, and waits for its page to say so: a blocked frame fires `load` too. */
export function embed(frame: HTMLIFrameElement): Promise<void> {
  const ready = heardFrom(frame, 'ready');
  frame.src = frame.dataset.src ?? '';
  return ready;
}

export function tellHost(word: string): void {
  parent.postMessage(word, '*');
}
