import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parse, type ParseOptions } from 'sugar-high/core';
import * as html from 'sugar-high/lang/html';
import * as typescript from 'sugar-high/lang/typescript';
import type { Excerpt } from '../../../src/core/lab';

const COLOURS: Record<string, string> = {
  keyword: 'text-violet-300',
  string: 'text-emerald-300',
  comment: 'text-zinc-400 italic',
  class: 'text-amber-200',
  entity: 'text-sky-300',
  property: 'text-sky-200',
};
const DOTS = { vulnerable: 'bg-red-400', fixed: 'bg-emerald-400', attack: 'bg-amber-400' };

function Code({ file, code }: Excerpt): ReactNode {
  const { lines } = parse(code, (file.endsWith('.html') ? html : typescript) as ParseOptions);
  return (
    <div dir="ltr" lang="en" className="border-t border-zinc-800 px-4 py-3">
      <p className="mb-1.5 font-mono text-[11px] text-zinc-400">{file}</p>
      <pre className="text-xs leading-relaxed wrap-anywhere whitespace-pre-wrap">
        {lines.map(({ tokens }, line) => (
          <span key={line} className="block min-h-lh ps-8 -indent-8">
            {tokens.map(({ type, value }, index) => (
              <span key={index} className={COLOURS[type]}>
                {value}
              </span>
            ))}
          </span>
        ))}
      </pre>
    </div>
  );
}

export function SourceView({ source }: { source: Excerpt[] }): ReactNode {
  const { t } = useTranslation();
  const sides = (['vulnerable', 'fixed', 'attack'] as const).filter((side) =>
    source.some((excerpt) => excerpt.side === side),
  );
  return (
    <section aria-labelledby="source">
      <h2 id="source" className="mb-3 text-[15px] font-semibold tracking-tight">
        {t('labs.source')}
      </h2>
      <div className="grid grid-cols-1 gap-3.5 @3xl:grid-cols-2">
        {sides.map((side) => (
          <section
            key={side}
            data-source={side}
            className="overflow-hidden rounded-xl border bg-zinc-950 text-zinc-200 @3xl:last:odd:col-span-2"
          >
            <h3 className="flex h-9 items-center gap-2 bg-zinc-900 px-4 text-[13px] font-semibold">
              <i className={clsx('size-2 rounded-full', DOTS[side])} /> {t(`labs.sides.${side}`)}
            </h3>
            {source
              .filter((excerpt) => excerpt.side === side)
              .map((excerpt, index) => (
                <Code key={index} {...excerpt} />
              ))}
          </section>
        ))}
      </div>
    </section>
  );
}
