import type { CDPSession } from 'playwright-core';
import type { Permission } from '../core/run';
import { delay } from '../core/waiting';

/** Null Island, in the Gulf of Guinea, where nobody lives. */
const NOWHERE = { latitude: 0, longitude: 0, accuracy: 25 };

const READING_MS = 60;

/** A phone in the hand of someone who is walking. A sensor reports only readings that differ. */
async function sway(tab: CDPSession): Promise<never> {
  for (let phase = 0; ; phase += 0.5) {
    const xyz = {
      x: 2 * Math.sin(phase / 2),
      y: 4.5 + Math.cos(phase),
      z: 8.5 + 2 * Math.sin(phase),
    };
    await tab.send('Emulation.setSensorOverrideReadings', {
      type: 'accelerometer',
      reading: { xyz },
    });
    await delay(READING_MS);
  }
}

const EMULATIONS: Partial<
  Record<Permission['name'], [what: string, start: (tab: CDPSession) => Promise<unknown>]>
> = {
  geolocation: [
    'emulated the position',
    (tab) => tab.send('Emulation.setGeolocationOverride', NOWHERE),
  ],
  accelerometer: [
    'emulated the sensor',
    async (tab) => {
      await tab.send('Emulation.setSensorOverrideEnabled', {
        enabled: true,
        type: 'accelerometer',
      });
      // It fails once the tab has closed, which is how it ends.
      sway(tab).catch(() => undefined);
    },
  ],
};

/**
 * Answers Allow in the person's place, and stands in for hardware. A permission that the browser has
 * already decided is left alone. Both last as long as the tab's session. Gives what it did.
 */
export async function stagePermission(
  tab: CDPSession,
  { name, origin, undecided }: Permission,
): Promise<string[]> {
  const [emulated, emulate] = EMULATIONS[name] ?? [];
  if (undecided)
    await tab.send('Browser.setPermission', { permission: { name }, setting: 'granted', origin });
  await emulate?.(tab);
  return [...(undecided ? ['granted the permission'] : []), ...(emulated ? [emulated] : [])];
}
