import type { Lesson } from '../../core/lab';
import { technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A company's gateway scans downloads, and stops a file that it knows to be bad. The outsider's page then fetches the same file in three parts and joins them inside the browser, where the gateway cannot look.",
  steps: [
    'The whole file is sent, and the gateway finds its signature and stops it.',
    'The file is sent again in parts. No part holds the whole signature, so each one passes.',
    'The page joins the parts, and the browser saves the very same file.',
  ],
  spot: 'A site offers another way to download just after the first was blocked. In the download history, the address starts with blob:.',
  stoppedBy: {
    site: 'The company adds a scan of the finished file at the point of download. Here a script plays that part; a real one belongs in the browser, out of reach of the page.',
    browser: 'Scans or refuses files as they are saved, or blocks the sharing site.',
  },
  references: [technique('T1027.006', 'HTML Smuggling')],
  quiz: [
    {
      question: 'Why does the gateway let the parts through?',
      options: [
        'Small transfers are too quick for it to scan',
        'No single transfer holds the signature',
        'The parts are encrypted',
      ],
      answer: 1,
      why: 'It scans every part. What it is looking for exists only once the page has joined them.',
    },
    {
      question: 'Which change also works when the outsider cuts the file differently?',
      options: [
        'Adding these three parts to the list of signatures',
        'Scanning each transfer twice',
        'Scanning the file as it is saved',
      ],
      answer: 2,
      why: 'However it travels, the file has to be whole when it is saved.',
    },
  ],
};
