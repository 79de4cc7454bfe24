import type { ReactNode } from 'react';
import { nameOf } from '../../../../src/formats/certificate';
import { LevelIcon } from '../../../kit/certificates/level';
import { dateTime } from '../../../kit/data/dates';
import { Button } from '../../../kit/ui/button';
import { Panel } from '../../../kit/views/record';
import { recentChecks, type Check } from '../data/checks';

export function RecentChecks({
  shown,
  onOpen,
}: {
  shown?: Check;
  onOpen: (index: number) => void;
}): ReactNode {
  const checks = recentChecks.use();
  return (
    <Panel
      flush
      title="Recent checks"
      tools={checks.length > 0 && <Button onClick={() => recentChecks.set([])}>Clear list</Button>}
    >
      {checks.length === 0 ? (
        <p className="border-t px-3.5 py-3 text-soft">
          Certificates that you check are listed here, and kept in this browser only.
        </p>
      ) : (
        <ul aria-label="Recent checks">
          {checks.map((check, index) => {
            const {
              level,
              chain: [leaf],
              host,
              checkedAt,
            } = check.report;
            return (
              <li key={index}>
                <button
                  type="button"
                  aria-current={check === shown}
                  className="flex w-full flex-wrap items-center gap-x-3 border-t px-3.5 py-2 text-start -outline-offset-2! hover:bg-well aria-[current=true]:bg-well"
                  onClick={() => onOpen(index)}
                >
                  <LevelIcon level={level} />
                  <span className="value min-w-0 truncate text-[13px] font-semibold">
                    {leaf && nameOf(leaf.certificate)}
                  </span>
                  <span className="min-w-0 flex-1 basis-32 truncate text-soft">
                    {check.source}
                    {host && ` for ${host}`}
                  </span>
                  <time dateTime={checkedAt} className="text-soft">
                    {dateTime(checkedAt)}
                  </time>
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </Panel>
  );
}
