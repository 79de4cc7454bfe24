import type { LabManifest } from '../../core/lab';

export const svgUploadXss: LabManifest = {
  id: 'svg-upload-xss',
  title: 'SVG Upload XSS',
  description: 'An avatar turns out to be a program.',
  group: 'web-vulnerabilities',
  icon: 'image',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  defence: "Serve uploads with script-src 'none'",
};
