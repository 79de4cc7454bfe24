import type { CDPSession } from 'playwright-core';
import { VIDEO, type Camera } from '../core/video';
import { within } from '../core/waiting';
import type { PlaywrightDriver } from './playwright-driver';

const QUALITY = 90;
const REDRAW_MS = 5000;
/** The clock of a browser on another machine may be far from ours. */
const OLDEST_MS = 1000;

/** A tab that has closed answers nothing, and the driver then reports another view. */
const ignore = (): undefined => undefined;

interface Frame {
  data: string;
  sessionId: number;
  metadata: { timestamp?: number };
}

/** The browser holds further frames back until `take` is done. */
function screencast(cdp: CDPSession, take: (frame: Frame) => unknown): () => void {
  const hear = (frame: Frame): void =>
    void Promise.resolve(take(frame))
      .then(() => cdp.send('Page.screencastFrameAck', { sessionId: frame.sessionId }))
      .catch(ignore);
  cdp.on('Page.screencastFrame', hear);
  cdp
    .send('Page.startScreencast', {
      format: 'jpeg',
      quality: QUALITY,
      maxWidth: VIDEO.width,
      maxHeight: VIDEO.height,
      sendLastFrame: true,
    })
    .catch(ignore);
  return () => {
    cdp.off('Page.screencastFrame', hear);
    cdp.send('Page.stopScreencast').catch(ignore);
  };
}

/**
 * Films the tab in front. A lab's window covers only a part of the portal, so the portal is filmed,
 * and draws that window's frames in the place that the window covers.
 */
export function cameraOn(driver: PlaywrightDriver): Camera {
  const mirror = (jpeg: string | null): Promise<unknown> =>
    driver.call('mirror', [jpeg]).catch(ignore);

  return (onFrame) => {
    let stops: (() => unknown)[] = [];
    const stop = (): void => stops.splice(0).forEach((each) => each());
    const aim = (): void => {
      stop();
      const { front, inset } = driver.view();
      if (!front) return;
      stops = [
        screencast(front, ({ data, metadata: { timestamp = Infinity } }) => {
          const age = Math.min(Math.max(Date.now() - timestamp * 1000, 0), OLDEST_MS);
          // Playwright would not hand a Buffer to the browser's encoder as bytes.
          onFrame(new Uint8Array(Buffer.from(data, 'base64')), age);
        }),
      ];
      if (inset)
        stops.push(
          screencast(inset, ({ data }) => mirror(data)),
          () => mirror(null),
        );
    };
    let rolling = true;
    let stopFollowing: (() => void) | undefined;
    // A screencast begins with the last frame drawn, which may be of the curtain. A screenshot draws anew.
    void within(driver.capture('jpeg'), REDRAW_MS, '')
      .catch(ignore)
      .then(() => {
        if (!rolling) return;
        stopFollowing = driver.viewChanges.add(aim);
        aim();
      });
    return () => {
      rolling = false;
      stopFollowing?.();
      stop();
    };
  };
}
