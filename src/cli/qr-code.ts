import { toString } from 'qrcode';

export function qrCode(url: string): Promise<string> {
  // Colour gives dark modules on white, which scans on a terminal of any theme.
  const coloured = process.stderr.isTTY && !process.env.NO_COLOR;
  return coloured
    ? toString(url, { type: 'terminal', small: true })
    : toString(url, { type: 'utf8' }).then((code) => `${code}\n`);
}
