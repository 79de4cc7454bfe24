import type { App } from '../app';

export const lms: App = {
  id: 'lms',
  title: 'Learning Management',
  description: 'Courses, gradebooks and student transcripts.',
  icon: 'graduation',
  screens: [],
};
