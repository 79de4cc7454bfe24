import { overlay } from './overlay';

let latest = 0;

/** Draws a frame of the lab's window in the place that it covers, where a recording can see it. */
export async function mirror(jpeg: string | null): Promise<void> {
  const turn = (latest += 1);
  const place = document.querySelector('[data-tab-place]');
  if (!jpeg || !place) return overlay().mirror(undefined);
  const bytes = Uint8Array.from(atob(jpeg), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  if (turn === latest) overlay().mirror({ picture, box: place.getBoundingClientRect() });
}
