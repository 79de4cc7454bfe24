import { OVERLAY_TAG, type Point } from '../../src/core/agent';
import type { Dressing } from '../../src/core/stage';
import { delay } from '../../src/core/waiting';
import styles from './overlay.css?inline';
import { boxOf, type Box } from './reach';

const MARGIN = 6;

/** What the audience sees on top of the page. It is no part of the page's text. */
class Overlay {
  readonly #host = document.createElement(OVERLAY_TAG);
  readonly #root = this.#host.attachShadow({ mode: 'open' });
  readonly #mirror = this.#part('mirror');
  readonly #spotlight = this.#part('spotlight');
  readonly #caption = this.#part('caption');
  readonly #ripple = this.#part('ripple');
  readonly #cursor = this.#part('cursor');
  readonly #title = this.#part('title');
  readonly #badge = this.#part('badge');
  readonly #label = this.#part('label');
  readonly #curtain = this.#part('curtain');
  readonly #card = this.#part('card');
  #following = 0;

  constructor() {
    // A constructed sheet is allowed under any Content Security Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
    this.#ripple.hidden = false;
    document.documentElement.append(this.#host);
  }

  remove(): void {
    this.unmark(true);
    this.#host.remove();
  }

  /** A request to the person. It alone takes clicks. */
  showCard(content: Node[] | undefined, high = false): void {
    this.#card.replaceChildren(...(content ?? []));
    Object.assign(this.#card, {
      className: high ? 'card high' : 'card',
      role: 'alert',
      hidden: !content,
      ariaBusy: 'true',
    });
  }

  /** The page is now watching for what the card asks. */
  markCardReady(): void {
    this.#card.ariaBusy = 'false';
  }

  dress({ caption, curtain, paused, title, label = '', badge }: Dressing): void {
    Object.assign(this.#title, {
      textContent: title ?? '',
      hidden: paused || !title,
    });
    Object.assign(this.#label, { textContent: label, hidden: !label });
    Object.assign(this.#badge, {
      textContent: badge?.text ?? '',
      className: `badge ${badge?.outcome}`,
      hidden: paused || !badge,
    });
    this.#caption.textContent = caption;
    this.#caption.hidden = paused || !caption;
    this.#curtain.className = `curtain ${curtain}`;
    this.#curtain.hidden = curtain === 'none';
    if (paused) this.unmark(true);
  }

  mirror(view: { picture: ImageBitmap; box: Box } | undefined): void {
    this.#mirror.hidden = !view;
    if (!view) return;
    // The window has the cursor now.
    this.#cursor.hidden = true;
    const { picture, box } = view;
    const canvas =
      this.#mirror.querySelector('canvas') ??
      this.#mirror.appendChild(document.createElement('canvas'));
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    picture.close();
    Object.assign(this.#mirror.style, {
      left: `${box.x}px`,
      top: `${box.y}px`,
      width: `${box.width}px`,
      height: `${box.height}px`,
    });
  }

  /** Lights `box`, and keeps it in place on `anchor` as the page scrolls or shifts. */
  spotlight(anchor: Element, box: Box): void {
    const start = boxOf(anchor);
    const follow = (): void => {
      if (!anchor.isConnected) return this.unmark(false);
      const now = boxOf(anchor);
      const { width, height } = anchor instanceof HTMLIFrameElement ? box : now;
      Object.assign(this.#spotlight.style, {
        translate: `${box.x + now.x - start.x - MARGIN}px ${box.y + now.y - start.y - MARGIN}px`,
        width: `${width + 2 * MARGIN}px`,
        height: `${height + 2 * MARGIN}px`,
      });
      this.#following = requestAnimationFrame(follow);
    };
    this.unmark(true);
    this.#spotlight.hidden = false;
    this.#card.classList.toggle('high', box.y + box.height / 2 > innerHeight / 2);
    follow();
  }

  async pointAt({ x, y }: Point, ms: number, press: boolean): Promise<void> {
    this.unmark(false);
    this.#cursor.hidden = false;
    // Reading the layout lets a cursor that has just appeared glide from where it was.
    this.#cursor.getBoundingClientRect();
    Object.assign(this.#cursor.style, {
      transitionDuration: `${ms}ms`,
      translate: `${x}px ${y}px`,
    });
    if (press) {
      this.#ripple.style.translate = `${x}px ${y}px`;
      this.#ripple.animate({ opacity: [0.5, 0], scale: [0.2, 1] }, 450);
    }
    if (ms > 0) await delay(ms);
  }

  unmark(cursor: boolean): void {
    cancelAnimationFrame(this.#following);
    this.#spotlight.hidden = true;
    if (cursor) this.#cursor.hidden = true;
  }

  #part(name: string): HTMLElement {
    const part = Object.assign(document.createElement('div'), { className: name, hidden: true });
    this.#root.append(part);
    return part;
  }
}

let drawn: Overlay | undefined;

export const overlay = (): Overlay => (drawn ??= new Overlay());

export function removeOverlay(): void {
  drawn?.remove();
  drawn = undefined;
}
