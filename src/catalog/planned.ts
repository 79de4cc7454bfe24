import type { GroupId, Tile } from '../core/tile';

type Row = [id: string, title: string, icon: string, description: string];

const ROWS: [GroupId, Row[]][] = [
  [
    'tool-time',
    [
      ['browser-tools', 'Browser Tools', 'wrench', 'What this browser is, and what it allows.'],
      ['harviewer', 'HAR Viewer', 'waterfall', 'A waterfall and findings from a saved page load.'],
      [
        'netlog',
        'NetLog Viewer',
        'network',
        "Requests, DNS and sockets from Chrome's network log.",
      ],
      ['trace', 'Trace Viewer', 'flame', 'A flame chart of where the time went.'],
      ['tls-analyzer', 'TLS Analyzer', 'lock', 'Certificates, chains and signs of interception.'],
      ['url-lookup', 'URL Lookup', 'search', 'Takes an address apart and flags lookalikes.'],
      ['digexp', 'Digital Experience', 'gauge', 'Latency, throughput and page-load percentiles.'],
      ['cartographer', 'Cartographer', 'map', 'A map of the portal, and of who loads whom.'],
      [
        'config-generator',
        'Config Generator',
        'sliders',
        'Browser policy files from a few choices.',
      ],
      [
        'demo-link-generator',
        'Demo Link Generator',
        'link',
        'Links that open on the right screen.',
      ],
      [
        'scenario-builder',
        'Scenario Builder',
        'blocks',
        'Put a show together without writing YAML.',
      ],
      ['demo-controller', 'Demo Controller', 'presentation', 'Run a show from a second screen.'],
      ['tech-demo-setup', 'Tech Demo Setup', 'checklist', 'Checks to make before the room fills.'],
      ['test-anthropic', 'AI Connector Test', 'plug', 'Tries the connection to an AI service.'],
      ['attack-analytics', 'Attack Analytics', 'chart', 'Recorded verdicts over time.'],
    ],
  ],
  [
    'security-demos',
    [
      [
        'phishing',
        'Phishing Inbox',
        'fish',
        'Spot the red flags before the link takes a password.',
      ],
      ['drive-by-demo', 'Drive-by Download', 'download', 'A file arrives without a click.'],
      ['pastejacking', 'Pastejacking', 'clipboard', 'What you paste is not what you copied.'],
      ['tabnabbing-demo', 'Tabnabbing', 'tabs', 'A new tab swaps the page you left behind.'],
      [
        'lbi-demo',
        'Local Browser Isolation',
        'box',
        'What an untrusted page reaches outside a sandbox.',
      ],
    ],
  ],
  [
    'phishing-simulation',
    [
      [
        'phishing-campaign',
        'Phishing Campaign Admin',
        'mail',
        'Sent, opened and clicked counts of a toy campaign.',
      ],
      ['fakehub', 'Code Hosting Lookalike', 'code', 'An invented developer sign-in and its twin.'],
      ['fakeo365', 'Office Suite Lookalike', 'key', 'An invented office sign-in and its twin.'],
    ],
  ],
  [
    'browser-api-abuse',
    [
      ['api-abuse', 'Powerful API Probe', 'plug', 'An embedded widget tries every door.'],
      [
        'fingerprinting',
        'Fingerprinting',
        'fingerprint',
        'Two sites recognise you without cookies.',
      ],
      [
        'clipboard-abuse',
        'Clipboard Snooping',
        'clipboard',
        'A widget reads what you last copied.',
      ],
      ['notification-abuse', 'Notification Abuse', 'bell', 'One Allow buys a fake system alert.'],
      ['geolocation-abuse', 'Location Tracking', 'pin', 'A widget follows where you are.'],
      ['device-motion', 'Motion Sensors', 'phone', 'A page reads how the device moves.'],
      ['webrtc-leak', 'WebRTC Leak', 'network', 'A call set-up asks for local addresses.'],
      [
        'postmessage-demo',
        'postMessage Abuse',
        'message',
        'A handler trusts whoever writes to it.',
      ],
      ['drag-drop-leak-demo', 'Drag and Drop Leak', 'hand', 'A dragged card carries hidden data.'],
    ],
  ],
  [
    'web-vulnerabilities',
    [
      ['sql-injection', 'SQL Injection', 'database', 'A quote mark opens the whole table.'],
      ['cors-demo', 'CORS Misconfiguration', 'globe', 'An API answers any origin that asks.'],
      [
        'prototype-pollution',
        'Prototype Pollution',
        'blocks',
        'A careless merge makes everyone an admin.',
      ],
      ['dom-clobbering', 'DOM Clobbering', 'code', "Plain markup overwrites a script's settings."],
      ['svg-upload-xss', 'SVG Upload XSS', 'image', 'An avatar turns out to be a program.'],
    ],
  ],
  [
    'session-attacks',
    [
      [
        'csrf-attack',
        'Cross-Site Request Forgery',
        'repeat',
        'Another site submits a form as you.',
      ],
      [
        'session-attack',
        'Session Hijacking',
        'cookie',
        'A stolen cookie is as good as a password.',
      ],
      ['mitb-demo', 'Man in the Browser', 'puzzle', 'A rogue add-on changes the payee.'],
    ],
  ],
  [
    'browser-security',
    [
      ['sw-demo', 'Service Worker Hijack', 'cog', "A worker rewrites the site's answers."],
      ['mixed-content', 'Mixed Content', 'lock', 'A secure page asks for insecure parts.'],
    ],
  ],
  [
    'network-security',
    [
      [
        'websocket-demo',
        'WebSocket Hijacking',
        'repeat',
        'A foreign page rides your live connection.',
      ],
      ['gateway-evasion', 'Gateway Evasion', 'box', 'A file is put together after the scanner.'],
    ],
  ],
  [
    'authentication',
    [['oauth-token-leak', 'OAuth Token Leak', 'key', 'A loose redirect hands over the token.']],
  ],
  [
    'dos-attacks',
    [['redos-demo', 'Regex Denial of Service', 'gauge', 'Thirty characters stall a pattern.']],
  ],
  [
    'hardware-attacks',
    [['spectre-demo', 'Spectre', 'cpu', 'How cache timing gives secrets away.']],
  ],
  [
    'advanced-scenarios',
    [
      [
        'multi-stage-attack',
        'Multi-Stage Attack',
        'layers',
        'From lure to export, one step at a time.',
      ],
      ['business-logic', 'Business Logic Abuse', 'cart', 'Negative quantities and reused coupons.'],
      [
        'privilege-escalation',
        'Privilege Escalation',
        'badge',
        'One changed field grants a new role.',
      ],
      ['supply-chain', 'Compromised CDN', 'globe', 'A script changes after it was reviewed.'],
      ['supply-chain-attack', 'Poisoned Dependency', 'box', 'From the registry to production.'],
      ['zero-day', 'Zero-Day Timeline', 'clock', 'The window between discovery and patch.'],
      [
        'zero-day-simulator',
        'Zero-Day Simulator',
        'layers',
        'How far a flaw gets through each defence.',
      ],
    ],
  ],
  [
    'ai-security',
    [
      [
        'ai-prompt-injection',
        'Prompt Injection',
        'bot',
        'Hidden page text gives an assistant orders.',
      ],
    ],
  ],
];

const LINKS: Record<string, string> = {
  'phishing-campaign': '/secdemo/phishing?view=campaign',
  fakehub: '/secdemo/fakehub',
  fakeo365: '/secdemo/fakeo365',
};

/** Labs and tools that have a tile but no page yet. Building one replaces its row. */
export const PLANNED: readonly Tile[] = ROWS.flatMap(([group, rows]) =>
  rows.map(([id, title, icon, description]) => ({
    id,
    title,
    icon,
    description,
    group,
    link: LINKS[id],
  })),
);
