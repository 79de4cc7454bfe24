import { density, heat, plain, scaled, size, within, type Figure, type Units } from './units';

export const FAMILIES = ['Machines', 'Materials', 'Tolerances'] as const;
export type Family = (typeof FAMILIES)[number];

export interface Spec {
  id: string;
  name: string;
  group: string;
  summary: string;
  figures: Record<string, Figure>;
}

const MACHINES: [
  name: string,
  group: string,
  envelope: number[],
  accuracy: number,
  load: number,
  count: number,
  summary: string,
][] = [
  [
    '5-axis trunnion mill',
    'Milling',
    [762, 635, 508],
    0.005,
    500,
    8,
    'Impellers, housings and brackets, finished on five faces in one clamping.',
  ],
  [
    '5-axis gantry mill',
    'Milling',
    [4000, 2000, 900],
    0.02,
    6000,
    2,
    'Wing ribs, spars and bulkheads cut from a single plate.',
  ],
  [
    'Horizontal pallet cell',
    'Milling',
    [800, 800, 900],
    0.008,
    700,
    6,
    'A 24-pallet pool that runs repeat orders through the night.',
  ],
  [
    'Mill-turn center',
    'Turning',
    [660, 1500],
    0.005,
    900,
    5,
    'Shafts and actuator bodies with milled features, made complete.',
  ],
  [
    'Swiss-type lathe',
    'Turning',
    [32, 320],
    0.003,
    20,
    9,
    'Pins, spools and fasteners from bar stock.',
  ],
  [
    'Wire EDM',
    'EDM',
    [600, 400, 350],
    0.003,
    1000,
    4,
    'Fir-tree slots and sharp inside corners in hardened alloys.',
  ],
  [
    'Cylindrical grinder',
    'Grinding',
    [350, 1000],
    0.002,
    150,
    3,
    'Bearing journals and seal faces after heat treatment.',
  ],
  [
    'Bridge CMM',
    'Inspection',
    [1200, 2000, 1000],
    0.002,
    1800,
    4,
    'Scanning inspection in a temperature-controlled laboratory.',
  ],
];

/** The last figure is how long the alloy takes to cut, beside aluminum. */
export const MATERIALS: [
  name: string,
  group: string,
  tensile: number,
  grams: number,
  celsius: number,
  effort: number,
  summary: string,
][] = [
  [
    'Aluminum 6061-T6',
    'Aluminum',
    310,
    2.7,
    150,
    1,
    'Weldable and easy to anodize, for housings and chassis.',
  ],
  [
    'Aluminum 7075-T6',
    'Aluminum',
    572,
    2.81,
    120,
    1.15,
    'High strength for its weight, for airframe fittings.',
  ],
  [
    'Titanium Ti-6Al-4V',
    'Titanium',
    950,
    4.43,
    350,
    2.6,
    'For hot or highly loaded structure, and beside composites.',
  ],
  [
    'Stainless 17-4 PH',
    'Steel',
    1310,
    7.8,
    315,
    1.8,
    'Age-hardened, for shafts, valves and latches.',
  ],
  ['Stainless 316L', 'Steel', 560, 8, 425, 1.6, 'Resists salt water, for naval and fluid systems.'],
  [
    'Alloy steel 4340',
    'Steel',
    1280,
    7.85,
    230,
    1.7,
    'Tough through thick sections, for landing gear.',
  ],
  [
    'Nickel alloy 718',
    'Superalloy',
    1375,
    8.19,
    650,
    3.8,
    'Keeps its strength in turbines and rocket engines.',
  ],
  ['PEEK', 'Polymer', 100, 1.32, 250, 1.4, 'A light insulator, for seals and connector bodies.'],
];

const TOLERANCES: [
  name: string,
  group: string,
  standard: number,
  precision: number,
  finish: number,
  gauge: string,
  summary: string,
][] = [
  [
    'Milled profile',
    'Milling',
    0.127,
    0.013,
    0.8,
    'Scanning CMM',
    'Contoured surfaces, measured against the model.',
  ],
  [
    'Hole location',
    'Milling',
    0.076,
    0.01,
    1.6,
    'CMM',
    'Patterns that are drilled in the same clamping as their datums.',
  ],
  [
    'Wall thickness',
    'Milling',
    0.127,
    0.025,
    1.6,
    'Ultrasonic gauge',
    'Thin webs and pocket floors.',
  ],
  [
    'Turned diameter',
    'Turning',
    0.025,
    0.005,
    0.4,
    'Laser micrometer',
    'Outside diameters up to eight times as long as they are wide.',
  ],
  ['Bored diameter', 'Turning', 0.025, 0.008, 0.4, 'Air gauge', 'Bearing seats and valve bores.'],
  [
    'Wire-cut slot',
    'EDM',
    0.013,
    0.005,
    0.3,
    'Vision system',
    'Skim passes take the recast layer off.',
  ],
  [
    'Ground journal',
    'Grinding',
    0.008,
    0.0025,
    0.1,
    'Roundness tester',
    'Ground between centers after hardening.',
  ],
];

export const SPECS: Record<Family, Spec[]> = {
  Machines: MACHINES.map(([name, group, envelope, accuracy, load, count, summary], index) => ({
    id: `DS-${101 + index}`,
    name,
    group,
    summary,
    figures: {
      Envelope: size(...envelope),
      Accuracy: within(accuracy),
      'Largest load': scaled(load, 'kg', 'lb', 2.20462),
      Installed: plain(String(count)),
    },
  })),
  Materials: MATERIALS.map(([name, group, tensile, grams, celsius, effort, summary], index) => ({
    id: `DS-${201 + index}`,
    name,
    group,
    summary,
    figures: {
      'Tensile strength': scaled(tensile, 'MPa', 'ksi', 0.145038),
      Density: density(grams),
      'Service limit': heat(celsius),
      'Cutting time': plain(`${effort.toFixed(2)}×`),
    },
  })),
  Tolerances: TOLERANCES.map(
    ([name, group, standard, precision, finish, gauge, summary], index) => ({
      id: `DS-${301 + index}`,
      name,
      group,
      summary,
      figures: {
        Standard: within(standard),
        Precision: within(precision),
        'Finish, Ra': scaled(finish, 'µm', 'µin', 39.3701),
        'Verified by': plain(gauge),
      },
    }),
  ),
};
export const MACHINE_COUNT = MACHINES.reduce((total, machine) => total + machine[5], 0);

export const figuresOf = ({ figures }: Spec, units: Units): [label: string, text: string][] =>
  Object.entries(figures).map(([label, write]) => [label, write(units)]);
