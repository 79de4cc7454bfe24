import { duration } from '../../../src/core/units';
import { lookUp, present, yesOrNo, type Answer, type Probes } from './probe';

const MOST_READINGS = 200_000;

/** Browsers blunt the clock against timing attacks, and less so for an isolated page. */
function clockStep(): Answer {
  let [last, least, steps] = [performance.now(), Infinity, 0];
  for (let reading = 0; reading < MOST_READINGS && steps < 10; reading += 1) {
    const now = performance.now();
    if (now > last) [last, least, steps] = [now, Math.min(least, now - last), steps + 1];
  }
  return steps > 0 ? { detail: duration(Number(least.toPrecision(2))) } : { state: 'Unknown' };
}

export const ISOLATION: Probes = {
  Origin: () => ({ detail: window.origin }),
  'Secure context': () => yesOrNo(isSecureContext),
  'Cross-origin isolated': () => yesOrNo(crossOriginIsolated),
  'Origin-keyed agent cluster': () =>
    'originAgentCluster' in window
      ? yesOrNo(lookUp('originAgentCluster') === true)
      : { state: 'Unknown' },
  'Shared memory': present('SharedArrayBuffer'),
  'Smallest clock step': clockStep,
  'Inside a frame': () => yesOrNo(window.top !== window),
  'Has an opener': () => yesOrNo(Boolean(window.opener)),
  'Under a service worker': () => yesOrNo(Boolean(lookUp('navigator.serviceWorker.controller'))),
  'Trusted Types': present('trustedTypes'),
};
