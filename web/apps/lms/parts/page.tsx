import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import type { BadgeTone } from '../../../kit/ui/badge';
import { Choice } from '../../../kit/views/list-tools';
import { familyFirst, type Student } from '../data/students';
import { choose, pathTo, type Chosen } from './place';

export const TONES: Partial<Record<string, BadgeTone>> = {
  Late: 'info',
  Missing: 'danger',
  Excused: 'caution',
  'Dean’s list': 'safe',
  Probation: 'danger',
};

export function Heading({
  title,
  note,
  children,
}: {
  title: string;
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2">
      <div className="me-auto flex min-w-0 flex-wrap items-baseline gap-x-3">
        <h1 className="min-w-0 text-[26px] leading-9 wrap-anywhere">{title}</h1>
        {note && <p className="text-soft">{note}</p>}
      </div>
      {children}
    </div>
  );
}

export function WithSidebar({
  side,
  children,
}: {
  side: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_17.5rem]">
      <div className="grid grid-cols-1 gap-4">{children}</div>
      <aside className="grid grid-cols-1 gap-5 wrap-anywhere print:hidden">{side}</aside>
    </div>
  );
}

/** Opens a screen on a course, an assignment or a student. */
export function ToolLink({
  screen,
  on,
  className = 'link',
  ...props
}: Omit<ComponentProps<typeof Link>, 'to'> & { screen: string; on: Partial<Chosen> }): ReactNode {
  return <Link to={pathTo(screen)} className={className} onClick={() => choose(on)} {...props} />;
}

export function StudentLink({ student: { id, name } }: { student: Student }): ReactNode {
  return (
    <Link to={pathTo('student', id)} className="link font-normal">
      {name}
    </Link>
  );
}

export function StudentChoice({
  student,
  among,
}: {
  student: Student;
  among: readonly Student[];
}): ReactNode {
  const options = among
    .map((each) => [each.id, familyFirst(each)] as const)
    .toSorted((a, b) => a[1].localeCompare(b[1]));
  return (
    <Choice
      label="Student"
      value={student.id}
      options={options}
      onChange={(studentId) => choose({ studentId })}
    />
  );
}

export function NotFound({ what, list }: { what: string; list: string }): ReactNode {
  return (
    <>
      <Heading title={`${what} not found`} />
      <p>
        It may belong to another term.{' '}
        <Link to={pathTo(list)} className="link underline">
          See all {list}
        </Link>
      </p>
    </>
  );
}
