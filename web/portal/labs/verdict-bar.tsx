import clsx from 'clsx';
import {
  CircleDashed,
  CircleQuestionMark,
  Loader,
  MousePointerClick,
  ShieldCheck,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RunView } from '../../../src/core/run';
import type { Verdict } from '../../../src/core/verdict';
import { English } from './english';

const LOOKS = {
  exposed: { Icon: TriangleAlert, tone: 'border-danger/30 bg-danger/8 text-danger' },
  blocked: { Icon: ShieldCheck, tone: 'border-safe/30 bg-safe/8 text-safe' },
  inconclusive: { Icon: CircleQuestionMark, tone: 'border-caution/30 bg-caution/8 text-caution' },
};
const BAR =
  'flex min-h-14 items-center gap-3 rounded-xl border px-4 py-2 text-sm [&>svg]:size-5 [&>svg]:shrink-0';

function Ruling({ verdict }: { verdict: Verdict }): ReactNode {
  const { Icon, tone } = LOOKS[verdict.outcome];
  const { t } = useTranslation();
  return (
    <div
      data-outcome={verdict.outcome}
      data-basis={verdict.basis}
      data-by={verdict.by}
      className={clsx(BAR, 'max-md:flex-wrap', tone)}
    >
      <Icon />
      <strong className="text-lg font-semibold whitespace-nowrap">
        {verdict.outcome === 'blocked'
          ? t(`verdict.blockedBy.${verdict.by ?? 'browser'}`)
          : t(`verdict.${verdict.outcome}`)}
      </strong>
      <p className="flex-1 text-ink max-md:order-last max-md:basis-full">
        <English>{verdict.evidence}</English>
      </p>
      <span className="rounded-full border border-current/30 px-2 py-0.5 text-xs font-medium">
        {t(`verdict.basis.${verdict.basis}`)}
      </span>
    </div>
  );
}

function Pending({ run }: { run?: RunView }): ReactNode {
  const { t } = useTranslation();
  if (run?.prompt)
    return (
      <p className={clsx(BAR, 'border-accent/40 bg-accent/8 font-medium')}>
        <MousePointerClick className="text-accent" /> <English>{run.prompt.text}</English>
      </p>
    );
  if (run)
    return (
      <p className={clsx(BAR, 'bg-card')}>
        <Loader className="animate-spin text-soft" /> {t('verdict.watching')}
      </p>
    );
  return (
    <p className={clsx(BAR, 'border-dashed text-soft')}>
      <CircleDashed /> {t('verdict.none')}
    </p>
  );
}

export function VerdictBar({
  lab,
  run,
  trouble,
}: {
  lab: string;
  run?: RunView;
  trouble?: string;
}): ReactNode {
  const { t } = useTranslation();
  const verdict: Verdict | undefined = trouble
    ? { lab, outcome: 'inconclusive', basis: 'measured', evidence: trouble }
    : run?.verdict;
  return (
    <div role="status" aria-label={t('verdict.title')}>
      {verdict ? <Ruling verdict={verdict} /> : <Pending run={run} />}
    </div>
  );
}
