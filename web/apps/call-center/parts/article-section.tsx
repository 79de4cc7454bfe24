import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Section } from '../data/articles/article';

export function ArticleSection({
  section: { heading, text, steps, table = [], note },
}: {
  section: Section;
}): ReactNode {
  const [headings, ...rows] = table;
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="text-base font-bold">{heading}</h2>
      {text && <p>{text}</p>}
      {steps && (
        <ol className="grid gap-1.5">
          {steps.map((step, index) => (
            <li key={step} className="flex gap-2.5">
              <span
                aria-hidden
                className="grid size-5 shrink-0 place-items-center rounded-full bg-accent text-[11px] font-bold text-on-accent"
              >
                {index + 1}
              </span>
              {step}
            </li>
          ))}
        </ol>
      )}
      {headings && (
        <table
          aria-label={heading}
          className="w-full text-[13px] max-sm:wrap-anywhere [&_:is(td,th)]:border [&_:is(td,th)]:px-2.5 [&_:is(td,th)]:py-1 [&_:is(td,th)]:text-start"
        >
          <thead className="bg-well">
            <tr>
              {headings.map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row[0]}>
                {row.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {note && (
        <p role="note" className="flex gap-2 border-s-3 border-caution bg-caution/10 px-3 py-2">
          <TriangleAlert className="mt-0.5 size-4 shrink-0 text-caution" /> {note}
        </p>
      )}
    </section>
  );
}
