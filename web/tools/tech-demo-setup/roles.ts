import type { PolicyHost } from '../../../src/core/probes';

/** What each host stands for, and whether a customer's policy may be meant to block it. */
export const ROLES: Partial<Record<PolicyHost['role'], { about: string; mayBeBlocked?: boolean }>> =
  {
    portal: { about: 'The company apps. Protect it.' },
    victim: { about: 'The site under attack. Allow it.' },
    outsider: {
      about: "The attacker's site. Block it, or let the browser decide.",
      mayBeBlocked: true,
    },
    control: { about: 'Shows that the network works. Never block it.' },
    personal: { about: 'Personal mail, storage and AI. Restrict it.', mayBeBlocked: true },
    pairedVictim: { about: 'A second site under attack. Allow it.' },
    pairedOutsider: { about: "The attacker's site next door to that one.", mayBeBlocked: true },
  };
