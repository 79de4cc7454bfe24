import { lookUp, type Answer, type Probes } from './probe';

const NAMES = {
  Camera: 'camera',
  Microphone: 'microphone',
  Location: 'geolocation',
  Notifications: 'notifications',
  'Read the clipboard': 'clipboard-read',
  'Write the clipboard': 'clipboard-write',
  'Capture the screen': 'display-capture',
  'Motion sensors': 'accelerometer',
  'MIDI devices': 'midi',
  'Local fonts': 'local-fonts',
  'Window management': 'window-management',
  'Idle detection': 'idle-detection',
  'Keep the screen on': 'screen-wake-lock',
  'Background sync': 'background-sync',
  'Persistent storage': 'persistent-storage',
};
const STATES = { granted: 'Granted', prompt: 'Asks', denied: 'Denied' } as const;

/** A query never prompts. */
async function query(name: string): Promise<Answer> {
  if (!lookUp('navigator.permissions')) return { state: 'Unknown' };
  try {
    const { state } = await navigator.permissions.query({ name: name as PermissionName });
    const detail = state === 'denied' && !isSecureContext ? 'Needs HTTPS' : undefined;
    return { state: STATES[state], detail };
  } catch (error) {
    // This is how a browser says that it has no permission of that name.
    if (error instanceof TypeError) return { state: 'Unknown' };
    throw error;
  }
}

export const PERMISSIONS: Probes = Object.fromEntries(
  Object.entries(NAMES).map(([title, name]) => [title, () => query(name)]),
);
