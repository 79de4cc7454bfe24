import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Choice } from '../../../kit/views/list-tools';
import { courseOptions, type Course } from '../data/courses';
import { TERM } from '../data/university';
import { ToolLink } from './page';
import { COURSE_TOOLS, choose, pathTo } from './place';

export function CourseMenu({ course, screen }: { course: Course; screen: string }): ReactNode {
  const navigate = useNavigate();
  const modules = `course/${course.id}`;
  const current = screen in COURSE_TOOLS ? screen : modules;
  function switchTo(courseId: string): void {
    choose({ courseId });
    if (current === modules) void navigate(pathTo('course', courseId));
  }
  return (
    <nav
      aria-label="Course menu"
      className="flex shrink-0 gap-1.5 max-lg:items-center max-lg:overflow-x-auto max-lg:*:shrink-0 lg:w-38 lg:flex-col print:hidden"
    >
      <Choice label="Switch course" value={course.id} options={courseOptions} onChange={switchTo} />
      <p className="mb-1 text-xs text-soft max-lg:hidden">
        {course.title}
        <br />
        {TERM}
      </p>
      {Object.entries({ [modules]: 'Modules', ...COURSE_TOOLS }).map(([to, title]) => (
        <ToolLink
          key={to}
          screen={to}
          on={{ courseId: course.id }}
          aria-current={to === current ? 'page' : undefined}
          className="link border-s-2 border-transparent px-2 py-1 text-[15px] aria-[current]:border-ink aria-[current]:font-bold aria-[current]:text-ink"
        >
          {title}
        </ToolLink>
      ))}
    </nav>
  );
}
