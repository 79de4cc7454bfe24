import { PLANS, PLAN_NAMES } from '../customers';
import type { Article } from './article';

export const TECHNICAL_ARTICLES: Article[] = [
  {
    id: 'vpn-troubleshooting',
    number: 'KB-2031',
    queue: 'Technical',
    title: 'Troubleshoot a VPN that drops or will not connect',
    summary: 'Five checks in order, and what each error code means.',
    daysSinceReview: 6,
    votes: [203, 31],
    sections: [
      {
        heading: 'Work through these in order',
        steps: [
          'Disconnect the VPN and open any website. On hotel or airport Wi-Fi, a sign-in page must be accepted first.',
          'Check that the device’s date and time are right. A wrong clock makes our certificate look invalid.',
          'Quit any other VPN or web filter. Two tunnels compete for the same route.',
          'Under Settings, Protocol, change from Automatic to TCP 443, which passes most firewalls.',
          'Try a phone’s hotspot. If that holds, the fault is in the local network.',
        ],
      },
      {
        heading: 'Error codes',
        table: [
          ['Code', 'Meaning', 'Fix'],
          ['V-101', 'No answer to the handshake', 'UDP is blocked. Use TCP 443.'],
          ['V-204', 'Device limit reached', 'Remove an old device, or upgrade.'],
          ['V-310', 'Connected, but names do not resolve', 'Turn off custom DNS, and reconnect.'],
          ['V-415', 'Large pages stall', 'Lower the MTU to 1280.'],
        ],
        note: 'With the kill switch on, the internet stops whenever the VPN does. That is by design, so explain it before turning it off.',
      },
      {
        heading: 'When to escalate',
        text: 'If it fails on two networks, have the caller choose Help, Send diagnostics, and put the six-digit reference in your notes.',
      },
    ],
  },
  {
    id: 'file-upload',
    number: 'KB-2044',
    queue: 'Technical',
    title: 'Fix a failed or stuck file upload',
    summary: 'Size limits, names that cannot sync, and resuming without loss.',
    daysSinceReview: 41,
    votes: [96, 14],
    sections: [
      {
        heading: 'Check the limits first',
        text: 'A browser upload stops if its tab closes or the computer sleeps. The desktop app resumes where it left off, so suggest it for anything over 1 GB.',
        table: [
          ['Plan', 'Largest file'],
          ...PLAN_NAMES.map((plan) => [plan, PLANS[plan].largestFile]),
        ],
      },
      {
        heading: 'If it is stuck',
        steps: [
          'Check the storage bar on the customer’s record. Trash counts until it is emptied.',
          'Open Sync issues in the app, which names the file that is holding up the rest.',
          'Close any program that has the file open.',
          'Take colons, question marks, asterisks and any final period out of its name.',
          'Pause and resume syncing. Finished parts are kept for seven days.',
        ],
        note: 'Never suggest deleting the synced folder to start again. The deletion syncs to every device.',
      },
      {
        heading: 'Slow is not stuck',
        text: 'Home connections upload far more slowly than they download. At 10 Mbps, 10 GB takes about two and a quarter hours.',
      },
    ],
  },
];
