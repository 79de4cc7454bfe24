import type { ReactNode } from 'react';
import { date } from '../../../kit/data/dates';
import { times } from '../../../kit/data/seeded';
import { clientName } from '../data/clients';
import { MARKS, type Paper } from '../data/documents';
import { LAWYERS, firmSettings } from '../data/firm';
import { matterOf } from '../data/matters';
import { Caption } from './caption';
import { Letterhead } from './letterhead';

/** Pleading paper has 28 numbered lines a page. */
const LINE_NUMBERS = times(28, (line) => line + 1).join('\n');

export function PaperPreview({ paper }: { paper: Paper }): ReactNode {
  const { lineNumbers } = firmSettings.use();
  const matter = matterOf(paper);
  const mark = paper.mark !== MARKS[0] && (
    <p className="text-center leading-6 font-bold tracking-widest text-accent uppercase">
      Privileged and confidential · {paper.mark}
    </p>
  );
  const body = paper.text.split('\n').map((text, index) => (
    <p key={index} className={paper.form === 'Pleading' ? 'indent-10' : 'mb-3'}>
      {text}
    </p>
  ));
  if (paper.form !== 'Pleading')
    return (
      <article
        aria-label={paper.title}
        className="paper grid min-h-170 grid-cols-1 content-start gap-5 p-4 leading-6 md:p-12"
      >
        <Letterhead />
        {mark}
        <p>
          {date(paper.date)}
          <br />
          <b>
            {paper.form} re: {matter.name}, {paper.title}
          </b>
        </p>
        <div>{body}</div>
        <p className="ps-[55%]">{paper.author}</p>
      </article>
    );
  return (
    <article aria-label={paper.title} className="paper flex leading-6">
      {lineNumbers && (
        <p aria-hidden className="w-9 shrink-0 py-6 pe-2 text-end whitespace-pre text-soft md:w-14">
          {LINE_NUMBERS}
        </p>
      )}
      <div className="me-3 min-w-0 flex-1 border-s-4 border-e border-double border-accent/60 px-3 py-6 md:me-8 md:px-5">
        {mark}
        <p className="mb-6">
          {paper.author} (Bar No. {LAWYERS.find(({ name }) => name === paper.author)?.barNumber})
          <br />
          Attorney for {matter.side} {clientName(matter)}
        </p>
        <Caption matter={matter}>
          <h2 className="font-bold uppercase">{paper.title}</h2>
        </Caption>
        <div className="my-6">{body}</div>
        <p className="flex flex-wrap justify-between gap-x-4">
          <span>Dated: {date(paper.date)}</span>
          <span>
            Respectfully submitted,
            <br />
            /s/ {paper.author}
          </span>
        </p>
      </div>
    </article>
  );
}
