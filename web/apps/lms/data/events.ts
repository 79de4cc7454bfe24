import { at, workday, type When } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';

export interface CourseEvent {
  id: string;
  courseId: string;
  title: string;
  start: When;
  place: string;
}

const ROWS: [courseId: string, title: string, workdays: number, hour: number, place: string][] = [
  ['ENVS-210', 'Office hours', 1, 14, 'Harlan Hall 310'],
  ['ENVS-340', 'Creek sampling', 3, 9, 'Field Station dock'],
  ['STAT-220', 'Review session', 6, 16, 'Noyce Center 110'],
  ['GEOG-240', 'Map critique', 9, 13, 'Map Lab 3'],
  ['WRIT-205', 'Visiting editor', 13, 15, 'Old Main 18'],
  ['ECON-315', 'Policy debate', -3, 14, 'Whitcomb 301'],
  ['ENVS-210', 'Tree survey', -12, 10, 'Library steps'],
];

export const events = collection<CourseEvent>(
  'lms.events',
  ROWS.map(([courseId, title, days, hour, place], index) => ({
    id: `E-${101 + index}`,
    courseId,
    title,
    place,
    start: at(workday(days), hour),
  })),
);
