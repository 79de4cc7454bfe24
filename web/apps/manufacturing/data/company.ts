export const COMPANY = 'Harrowgate Precision';
export const PAGES = {
  home: '/demo/manufacturing',
  capabilities: '/demo/manufacturing/capabilities',
  services: '/demo/manufacturing/services',
};

export const CERTIFICATIONS = [
  ['AS9100D', 'Aerospace quality system'],
  ['ISO 9001', 'Quality management'],
  ['ITAR', 'Registered manufacturer'],
  ['CMMC 2', 'Controlled information'],
  ['ISO 17025', 'Calibration laboratory'],
] as const;

export const CASES = [
  {
    part: 'Turbopump impeller',
    story: 'One 5-axis setup replaced four, in nickel alloy 718.',
    measure: 'hours a part',
    before: 31,
    after: 18,
  },
  {
    part: 'Wing rib',
    story: 'A riveted assembly of 46 pieces became a single pocketed plate.',
    measure: 'pounds',
    before: 22,
    after: 17,
  },
  {
    part: 'Servo valve body',
    story: 'Probing on the machine took the wait for inspection out.',
    measure: 'days to ship',
    before: 45,
    after: 16,
  },
];

export const SERVICES = [
  [
    'Design review',
    'An engineer marks up your model for cost and risk before any metal is cut.',
    '2 days',
  ],
  ['Prototypes', 'First parts come off the machines that will run production.', 'From 2 weeks'],
  [
    'Production',
    'Scheduled releases from a frozen process, with stock held for you.',
    'To 10,000 a lot',
  ],
  [
    'Finishing and assembly',
    'Anodize, passivate, mark, install inserts and pressure test.',
    'One purchase order',
  ],
  ['Inspection', 'First article reports, with material traced to its melt.', 'With every lot'],
] as const;
