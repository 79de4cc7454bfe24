import { day, type When } from '../../../kit/data/dates';
import { addressLine, emailOf, people } from '../../../kit/data/people';
import { iban, nationalId } from '../../../kit/data/secrets';
import { nth, seeded } from '../../../kit/data/seeded';

export const COMPANY = 'Tidewell Instruments';

export interface Employee {
  id: string;
  name: string;
  title: string;
  department: string;
  managerId: string;
  office: string;
  email: string;
  phone: string;
  started: When;
  skills: string[];
  born: When;
  home: string;
  salary: number;
  ssn: string;
  iban: string;
}

/** Titles. One with a name after a colon belongs to somebody in the stories. */
type Team = [manager: string, ...members: string[]];
const ORGANIZATION: [department: string, head: string, skills: string, ...teams: Team[]][] = [
  [
    'People',
    'Chief People Officer:Ingrid Solberg',
    'Onboarding,Benefits,Coaching,Compensation,Interviewing',
    [
      'People Ops Manager:Nadia Okonkwo',
      'Benefits Specialist:Lucia Ferrante',
      'HR Generalist',
      'Data Contractor:Devon Marsh',
    ],
    ['Talent Manager', 'Technical Recruiter', 'Sourcer'],
  ],
  [
    'Engineering',
    'VP Engineering:Tomas Havel',
    'Firmware,Telemetry,Rust,Low-power radio,Calibration,Databases',
    [
      'Platform Manager',
      'Staff Engineer:Pooja Menon',
      'Backend Engineer',
      'Reliability Engineer',
      'Data Engineer',
    ],
    ['Hardware Manager', 'Firmware Engineer', 'Electrical Engineer', 'Test Engineer'],
  ],
  [
    'Product',
    'VP Product',
    'Research,Roadmaps,Prototyping,Hydrology,Accessibility',
    ['Product Lead', 'Product Manager', 'Product Analyst', 'Hydrologist'],
    ['Design Manager', 'Product Designer', 'UX Researcher'],
  ],
  [
    'Sales',
    'VP Sales:Marcus Bell',
    'Utilities,Public tenders,Negotiation,Forecasting,Spanish',
    ['Director, West', 'Account Executive', 'Account Executive', 'Account Executive'],
    ['Director, East', 'Account Executive', 'Account Executive', 'Account Executive'],
  ],
  [
    'Customer Care',
    'VP Customer Care',
    'Field installs,Training,Renewals,Troubleshooting,French',
    ['Support Manager', 'Support Engineer', 'Support Engineer', 'Technical Writer'],
    ['Field Manager', 'Field Technician', 'Field Technician'],
  ],
  [
    'Finance and IT',
    'Chief Financial Officer:Helen Achebe',
    'Audit,Procurement,Identity,Budgeting,Automation',
    ['Controller', 'Payroll Specialist:Nora Pike', 'Accountant', 'Financial Analyst'],
    ['IT Manager:Sam Whitlock', 'IT Technician:Jonah Reyes', 'Security Analyst'],
  ],
];

export const DEPARTMENTS = ORGANIZATION.map(([name]) => name);
const SALARY_BANDS = [
  [310, 320],
  [205, 250],
  [118, 148],
  [72, 116],
] as const;
const NEW_STARTERS: Record<string, number> = {
  'Data Contractor': 3,
  'UX Researcher': 9,
  'Test Engineer': 16,
  'Financial Analyst': 23,
};

function hireEveryone(): Employee[] {
  const dice = seeded('intranet people');
  const strangers = people(dice, 50);
  const hired: Employee[] = [];
  function hire(
    role: string,
    level: number,
    department: string,
    skills: string,
    managerId: string,
  ): string {
    const person = nth(strangers, hired.length);
    const [title = '', name = person.name] = role.split(':');
    const [low, high] = nth(SALARY_BANDS, level);
    const id = `E-${1001 + hired.length}`;
    hired.push({
      id,
      name,
      title,
      department,
      managerId,
      office: level < 3 ? 'Denver' : dice.pick(['Denver', 'Portland', 'Raleigh', 'Remote']),
      email: emailOf(name, 'tidewell.example'),
      phone: `(303) 555-01${10 + hired.length}`,
      started: day(-(NEW_STARTERS[title] ?? dice.between(760, 3200))),
      skills: dice.some(skills.split(','), 3),
      born: `${dice.between(1968, 1995)}-0${dice.between(1, 9)}-${dice.between(10, 28)}`,
      home: addressLine(person),
      salary: dice.between(low, high) * 1000,
      ssn: nationalId(dice),
      iban: iban(dice),
    });
    return id;
  }
  const chief = hire(
    'Chief Executive Officer:Adele Fontenot',
    0,
    'Executive',
    'Strategy,Hydrology,Public speaking',
    '',
  );
  for (const [department, title, skills, ...teams] of ORGANIZATION) {
    const head = hire(title, 1, department, skills, chief);
    for (const [lead, ...members] of teams) {
      const manager = hire(lead, 2, department, skills, head);
      for (const member of members) hire(member, 3, department, skills, manager);
    }
  }
  return hired;
}

export const EMPLOYEES = hireEveryone();
export const CHIEF = nth(EMPLOYEES, 0);
export const findEmployee = (id: string): Employee | undefined =>
  EMPLOYEES.find((each) => each.id === id);
export const reportsOf = ({ id }: Employee): Employee[] =>
  EMPLOYEES.filter(({ managerId }) => managerId === id);
export const everyoneUnder = (person: Employee): Employee[] =>
  reportsOf(person).flatMap((report) => [report, ...everyoneUnder(report)]);

/** From the chief executive down to this person's own manager. */
export function managersOf({ managerId }: Employee): Employee[] {
  const manager = findEmployee(managerId);
  return manager ? [...managersOf(manager), manager] : [];
}

export function named(name: string): Employee {
  const person = EMPLOYEES.find((each) => each.name === name);
  if (!person) throw new Error(`Nobody is called ${name}.`);
  return person;
}

export const ME = named('Nadia Okonkwo');
