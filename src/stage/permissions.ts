import type { CDPSession } from 'playwright-core';
import type { Permission } from '../core/run';

/** Null Island, in the Gulf of Guinea, where nobody lives. */
const NOWHERE = { latitude: 0, longitude: 0, accuracy: 25 };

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
      await tab.send('Emulation.setSensorOverrideReadings', {
        type: 'accelerometer',
        reading: { xyz: { x: 0.4, y: 6.2, z: 7.6 } },
      });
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
