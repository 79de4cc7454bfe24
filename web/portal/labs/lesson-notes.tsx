import type { ReactNode } from 'react';
import type { Lesson } from '../../../src/core/lab';

export function LessonNotes({ lesson }: { lesson: Lesson }): ReactNode {
  return (
    <div className="grid gap-x-10 gap-y-5 pt-3 text-sm leading-relaxed md:grid-cols-2">
      <section>
        <h2 className="mb-1 font-semibold">How to spot it</h2>
        <p className="text-soft">{lesson.spot}</p>
      </section>
      <section>
        <h2 className="mb-1 font-semibold">Who can stop it</h2>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
          {Object.entries(lesson.stoppedBy).map(([who, how]) => (
            <div key={who} className="contents">
              <dt>The {who}</dt>
              <dd className="text-soft">{how}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}
