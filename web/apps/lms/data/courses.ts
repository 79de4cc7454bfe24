import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_STUDENTS, familyFirst, type Student } from './students';
import { ME } from './university';

export const GROUPS = ['Homework', 'Quizzes', 'Papers', 'Exams'] as const;
export type Group = (typeof GROUPS)[number];

export interface Course {
  id: string;
  code: string;
  title: string;
  teacher: string;
  credits: number;
  room: string;
  /** Monday is 1. */
  days: number[];
  hour: number;
  /** One for each module. */
  topics: string[];
  /** The research paper's title, and what it measures. */
  study: [title: string, measure: string];
  weights: Record<Group, number>;
  favorite: boolean;
  series: number;
}

const ROWS: [
  code: string,
  title: string,
  teacher: string,
  room: string,
  topics: string,
  ...study: Course['study'],
][] = [
  [
    'ENVS 210',
    'Urban Ecology',
    ME,
    'Harlan Hall 204',
    'The City as Habitat|Soils and Stormwater|Urban Wildlife|Heat Islands|Restoration',
    'Street Trees and Summer Heat',
    'afternoon pavement temperature',
  ],
  [
    'ENVS 340',
    'Watershed Science',
    ME,
    'Field Station 12',
    'The Water Budget|Streamflow|Nutrient Cycles|Wetlands|Flood Risk',
    'What a Wetland Keeps Out of the Creek',
    'nitrate in runoff',
  ],
  [
    'STAT 220',
    'Applied Statistics',
    'Paula Reyes',
    'Noyce Center 110',
    'Describing Data|Sampling|Inference|Regression|Study Design',
    'Modeling the Wait for a Bus',
    'the wait between buses',
  ],
  [
    'GEOG 240',
    'Mapping and GIS',
    'Anders Whitlock',
    'Map Lab 3',
    'Projections|Vector Data|Remote Sensing|Spatial Analysis|Map Design',
    'Mapping the Walk to a Grocery Store',
    'walking time to fresh food',
  ],
  [
    'ECON 315',
    'Environmental Economics',
    'Tomas Echeverria',
    'Whitcomb 301',
    'Externalities|Valuing Nature|Carbon Pricing|Common Resources|Energy Markets',
    'Who Pays for Free Parking?',
    'time spent circling for a space',
  ],
  [
    'WRIT 205',
    'Writing About Science',
    'Lenore Achebe',
    'Old Main 18',
    'Finding the Story|Reading a Study|The Interview|Numbers in Prose|Revision',
    'The Sound of a Neighborhood',
    'evening street noise',
  ],
];

export const SEEDED_COURSES: Course[] = ROWS.map(
  ([code, title, teacher, room, topics, ...study], index) => ({
    id: code.replace(' ', '-'),
    code,
    title,
    teacher,
    room,
    study,
    topics: topics.split('|'),
    credits: nth([4, 4, 3, 3, 3, 3], index),
    days: index % 2 === 0 ? [1, 3, 5] : [2, 4],
    hour: nth([9, 10, 11, 13, 14, 15], index),
    weights: { Homework: 20, Quizzes: 15, Papers: 40, Exams: 25 },
    favorite: true,
    series: index,
  }),
);
export const courses = collection('lms.courses', SEEDED_COURSES);
export const courseOptions = SEEDED_COURSES.map(({ id, code }) => [id, code] as const);
export const codeOf = ({ courseId }: { courseId: string }): string =>
  courses.find(courseId)?.code ?? '';

const ROSTERS = SEEDED_COURSES.map(({ series }) =>
  SEEDED_STUDENTS.filter((_, index) => (index + series) % 6 < 4).toSorted((a, b) =>
    familyFirst(a).localeCompare(familyFirst(b)),
  ),
);
export const rosterOf = ({ series }: Course): Student[] => nth(ROSTERS, series);
export const takes = (student: Student, course: Course): boolean =>
  rosterOf(course).some(({ id }) => id === student.id);
