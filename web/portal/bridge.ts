import { flushSync } from 'react-dom';
import type { DataRouter } from 'react-router';
import { toast } from 'sonner';

import { ASSESSMENT_PATH } from '../../src/core/assessment';
import { delay } from '../../src/core/waiting';
import { afterPaint } from '../kit/after-paint';
import { showProgress } from './assessment/assessment-state';
import { brandWith } from './branding/branding';
import { restoreVisitor, saveVisitor } from './checkpoint';
import { untilDrawn, useDrawn } from './drawn';
import { labPace } from './labs/lab-pace';
import { untilSpoken } from './language';
import { readRecord } from './leak';
import { setLooks } from './looks';
import { prefetch } from './prefetch';
import { endScene, playAttack, protections } from './simulator/simulator';

/** Gives the agent the moves that only the portal can make. */
export function connectBridge(router: DataRouter): void {
  const address = (): string => location.pathname + location.search + location.hash;
  const drawn = (): Promise<void> => untilDrawn(() => router.state.location.key);
  const firstDrawing = drawn();
  let restoredBefore = false;
  addEventListener('vite:preloadError', () => window.demoportalLostCode?.(''));

  /** A page that is `scrolled` replaces the history entry, and so is drawn whole at once. */
  async function navigate(path: string, scrolled = false): Promise<void> {
    toast.dismiss();
    // A query may ask for something to happen on arrival, and an error page needs another try.
    const alreadyThere =
      path === address() &&
      !scrolled &&
      !location.search &&
      !router.state.errors &&
      router.state.navigation.state === 'idle';
    if (alreadyThere) {
      endScene();
      scrollTo({ top: 0, behavior: 'instant' });
    } else {
      await router.navigate(path, { replace: scrolled || path === address(), flushSync: true });
    }
    await drawn();
  }

  void firstDrawing.then(() =>
    window.demoportalAgent?.connect({
      async navigate(path) {
        await window.demoportalAgent?.call('unmark', [false]);
        await navigate(path);
        const [error] = Object.values<unknown>(router.state.errors ?? {});
        if (error instanceof Error) throw error;
      },

      async settle() {
        while (router.state.navigation.state !== 'idle') await delay(5);
        await drawn();
      },

      prefetch(paths) {
        // It arrives as a page is about to be painted, and must not hold that up.
        afterPaint(() => paths.forEach((path) => prefetch(router, path)));
      },

      checkpoint: () => ({ address: address(), scroll: scrollY, visitor: saveVisitor() }),

      async restore(checkpoint) {
        endScene();
        restoreVisitor(checkpoint.visitor);
        await untilSpoken();
        // A page that has only just loaded has no state of its own to drop.
        if (restoredBefore) useDrawn.setState(({ generation }) => ({ generation: generation + 1 }));
        restoredBefore = true;
        await navigate(checkpoint.address, checkpoint.scroll > 0);
        scrollTo({ top: checkpoint.scroll, behavior: 'instant' });
      },

      brand: brandWith,
      announceLab: (pace) => labPace.announce(pace),
      async showAssessment(progress) {
        flushSync(() => showProgress(progress));
        // A frame that is out of view is not drawn.
        if (location.pathname === ASSESSMENT_PATH) scrollTo({ top: 0, behavior: 'instant' });
        else await navigate(ASSESSMENT_PATH);
      },

      record: readRecord,
      simulate: playAttack,
      protect: (toggles) => protections.set({ ...protections.get(), ...toggles }),
      setLooks(change) {
        setLooks(change);
        return untilSpoken();
      },
    }),
  );
}
