import { useLocation } from 'react-router';
import { nth } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';
import { assignments } from '../data/assignments';
import { courses, type Course } from '../data/courses';
import { students, type Student } from '../data/students';

export const pathTo = (...parts: string[]): string => `/demo/lms/${parts.join('/')}`;

/** The screens that follow the chosen course, and have no id in their address. */
export const COURSE_TOOLS: Record<string, string> = {
  discussions: 'Discussions',
  gradebook: 'Gradebook',
  submissions: 'Rubric Grader',
  grades: 'Student Grades',
  attendance: 'Roll Call',
  analytics: 'Course Analytics',
};

/** What is carried from one screen to the next. An empty id means the usual one. */
const chosen = slot('view', 'lms.chosen', { courseId: '', assignmentId: '', studentId: 'S-1001' });
export type Chosen = ReturnType<typeof chosen.get>;
export const choose = (choice: Partial<Chosen>): void => chosen.set({ ...chosen.get(), ...choice });
export const useChosen = chosen.use;

export function useCourse(): Course {
  const [all, { courseId }] = [courses.use(), useChosen()];
  return all.find(({ id }) => id === courseId) ?? nth(all, 0);
}

export function useStudent(among: readonly Student[]): Student {
  const { studentId } = useChosen();
  return among.find(({ id }) => id === studentId) ?? nth(among, 0);
}

export interface Place {
  screen: string;
  /** The rail's item. */
  section: string;
  course?: Course;
  crumb?: string;
}

export function usePlace(): Place {
  const [screen = '', id] = useLocation().pathname.split('/').slice(3);
  const [course, work] = [useCourse(), assignments.use().find((each) => each.id === id)];
  const inCourses = { screen, section: 'courses' };
  if (screen === 'course') return { ...inCourses, course: courses.find(id), crumb: 'Modules' };
  if (screen === 'assignment')
    return { ...inCourses, course: courses.find(work?.courseId), crumb: work?.title };
  if (screen in COURSE_TOOLS) return { ...inCourses, course, crumb: COURSE_TOOLS[screen] };
  if (screen === 'student') return { screen, section: 'students', crumb: students.find(id)?.name };
  return { screen, section: screen };
}
