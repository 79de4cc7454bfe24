import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A meeting page offers a connection check, which starts a call to nobody so that the browser lists the device's network addresses. Older browsers handed them over, while current ones give random names instead.",
  steps: [
    'The page prepares a call, which needs no permission.',
    'The browser lists the addresses at which the device could be reached.',
    'The page looks for a real address among the random .local names.',
  ],
  spot: "There is no prompt or icon. Chromium's chrome://webrtc-internals page lists every call that a page has set up.",
  stoppedBy: {
    browser: 'Masks local addresses with random .local names, or refuses to open the site.',
  },
  references: [
    cwe(497, 'Exposure of Sensitive System Information to an Unauthorized Control Sphere'),
  ],
  quiz: [
    {
      question: 'Why would a tracker want a local address?',
      options: [
        "It lets the tracker through the router's firewall",
        'It reveals the Wi-Fi password',
        'It helps to tell devices on one network apart',
      ],
      answer: 2,
      why: 'Many devices share one public address. The local one singles out a device, and hints at how the network is laid out.',
    },
    {
      question: 'What does a .local name hide?',
      options: [
        'The address inside your network',
        'The public address that websites see',
        'Both addresses',
      ],
      answer: 0,
      why: 'Any site that you visit still sees your public address. Browsers may also drop the mask for a site that is allowed the camera or microphone.',
    },
  ],
};
