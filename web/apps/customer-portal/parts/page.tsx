import type { ReactNode } from 'react';

export const COLUMN = 'mx-auto grid max-w-6xl grid-cols-1 gap-4 px-4';
export const CHOICE =
  'flex w-full items-center gap-3 border-t px-5 py-3 text-start -outline-offset-2! first:border-0 hover:bg-well aria-pressed:bg-well';

/** A band of the hero's colour, which the first cards overlap. */
export function Page({
  title,
  about,
  actions,
  children,
}: {
  title: string;
  about: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <div className="hero pt-6 pb-16 print:hidden">
        <div className="mx-auto flex max-w-6xl flex-wrap items-center justify-between gap-3 px-4">
          <div>
            <h1 className="text-3xl font-extrabold tracking-tight">{title}</h1>
            <p>{about}</p>
          </div>
          <div className="text-ink">{actions}</div>
        </div>
      </div>
      <div className={`${COLUMN} -mt-10 print:mt-0`}>{children}</div>
    </>
  );
}
