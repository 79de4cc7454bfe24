export interface Fingerprint {
  site: string;
  id: string;
  readings: string[];
}

async function digest(text: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return Array.from(new Uint8Array(hash, 0, 5), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

/** Fonts and graphics drivers make the same drawing come out a little differently on each machine. */
function drawing(): string {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return '';
  pen.font = '18px serif';
  pen.fillStyle = '#b45309';
  pen.fillText('Starglint ★ 4.8', 4, 24);
  try {
    return canvas.toDataURL();
  } catch {
    // A tracker that is refused one reading makes do with the others.
    return '';
  }
}

// #region attack
// Nothing is stored. The same browser gives the same answers on any site, and so the same id.
const readings = [
  `screen ${screen.width}×${screen.height}`,
  Intl.DateTimeFormat().resolvedOptions().timeZone,
  navigator.language,
  `${navigator.hardwareConcurrency} cores`,
  `drawing ${await digest(drawing())}`,
];
const id = await digest(readings.join());
// #endregion

const { site = '', windows = '' } = document.body.dataset;
parent.parent.postMessage({ site, id, readings } satisfies Fingerprint, windows);
