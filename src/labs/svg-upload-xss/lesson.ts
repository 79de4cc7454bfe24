import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "An art site accepts SVG avatars, and the outsider's has a script inside it. It does nothing as a picture, but when a member opens it at full size it runs as the site and reads her account.",
  steps: [
    'The outsider uploads an SVG avatar that contains a script.',
    'A member opens the file, and the browser treats it as a document.',
    'The script reads her account token and posts it to the outsider.',
  ],
  spot: "An uploaded .svg file that opens at the site's own address. In a text editor, it has a script tag or an onload attribute.",
  stoppedBy: {
    site: "Serves uploads with script-src 'none', or from another domain, or turns them into plain bitmaps.",
    browser: 'Refuses to send data to a destination that its policy does not trust.',
  },
  references: [
    cwe(434, 'Unrestricted Upload of File with Dangerous Type'),
    cwe(79, "Improper Neutralization of Input During Web Page Generation ('Cross-site Scripting')"),
    cheatSheet('File Upload'),
  ],
  quiz: [
    {
      question: 'The profile showed the avatar from the start. Why did nothing happen then?',
      options: [
        'The site showed a smaller copy, with the script removed',
        'The script was waiting for a click',
        'Browsers run no script in an <img>',
      ],
      answer: 2,
      why: 'It is the very same file. Only as a document, in a frame or a tab, may an SVG run scripts.',
    },
    {
      question: "Which response must carry script-src 'none'?",
      options: [
        'The profile page that shows the avatar',
        'The SVG file itself',
        'The account details that the script reads',
      ],
      answer: 1,
      why: 'A document that is loaded from an address obeys its own policy, not that of the page around it.',
    },
  ],
};
