import clsx from 'clsx';
import { CircleDashed, CircleQuestionMark, Loader, ShieldCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LabManifest } from '../../../src/core/lab';
import type { RunView } from '../../../src/core/run';
import type { Verdict } from '../../../src/core/verdict';
import { English } from './english';
import { OutcomeWords } from './outcome';
import { PromptBar } from './prompt-bar';

const LOOKS = {
  exposed: { Icon: TriangleAlert, tone: 'border-danger/30 bg-danger/8 text-danger' },
  blocked: { Icon: ShieldCheck, tone: 'border-safe/30 bg-safe/8 text-safe' },
  inconclusive: { Icon: CircleQuestionMark, tone: 'border-caution/30 bg-caution/8 text-caution' },
};
const BAR =
  'flex min-h-14 items-center gap-3 rounded-xl border px-4 py-2 text-sm [&>svg]:size-5 [&>svg]:shrink-0';

function Ruling({ verdict, children }: { verdict: Verdict; children: ReactNode }): ReactNode {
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
        <OutcomeWords verdict={verdict} />
      </strong>
      <p className="flex-1 text-ink max-md:order-last max-md:basis-full">{children}</p>
      <span className="rounded-full border border-current/30 px-2 py-0.5 text-xs font-medium">
        {t(`verdict.basis.${verdict.basis}`)}
      </span>
    </div>
  );
}

function Pending({ lab, run }: { lab: LabManifest; run?: RunView }): ReactNode {
  const { t } = useTranslation();
  if (run?.prompt)
    return (
      <div className={clsx(BAR, 'flex-wrap border-accent/40 bg-accent/8')}>
        <PromptBar run={run} prompt={run.prompt} />
      </div>
    );
  return (
    <p className={clsx(BAR, run ? 'bg-card' : 'border-dashed text-soft')}>
      {run ? <Loader className="animate-spin text-soft" /> : <CircleDashed />}
      {lab.modelled ? t('verdict.model') : run ? t('verdict.watching') : t('verdict.none')}
    </p>
  );
}

export function VerdictBar({
  lab,
  run,
  trouble,
}: {
  lab: LabManifest;
  run?: RunView;
  /** In the page's language, unlike a lab's evidence. */
  trouble?: string;
}): ReactNode {
  const { t } = useTranslation();
  const verdict: Verdict | undefined = trouble
    ? { lab: lab.id, outcome: 'inconclusive', basis: 'measured', evidence: trouble }
    : run?.verdict;
  return (
    // A low window may have been scrolled down to the victim's move.
    <div
      role="status"
      aria-label={t('verdict.title')}
      className={clsx(verdict && 'sticky top-15 z-10 rounded-xl bg-page')}
    >
      {verdict ? (
        <Ruling verdict={verdict}>{trouble ?? <English>{verdict.evidence}</English>}</Ruling>
      ) : (
        <Pending lab={lab} run={run} />
      )}
    </div>
  );
}
