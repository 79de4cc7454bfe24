import type { Lesson } from '../../core/lab';

export const lesson: Lesson = {
  story:
    "A prize page holds an invisible frame of the visitor's own file storage, lined up over its one big button. She thinks she is claiming a gift, but her click shares a private folder.",
  steps: [
    'The outsider frames the storage site and makes the frame transparent.',
    'A tempting button sits exactly under the real Share button.',
    'The visitor clicks, and the storage site receives a genuine click.',
  ],
  spot: 'Little shows. Distrust a page that wants one precise click for something too good to be true.',
  stoppedBy: {
    site: 'Sends frame-ancestors, so that other sites cannot frame it.',
    browser: 'Refuses to open the decoy site.',
    person: 'Closes the prize page without clicking.',
  },
};
