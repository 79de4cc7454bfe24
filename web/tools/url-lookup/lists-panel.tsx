import clsx from 'clsx';
import { useMemo, type ReactNode } from 'react';
import { shorten } from '../../../src/core/text';
import { visible } from '../../../src/formats/url/address';
import { decide, rulesOf, type Decision, type Rule } from '../../../src/formats/url/decide';
import { linesOf, looksLikeJson } from '../../../src/formats/url/lists';
import { FileButton } from '../../kit/ui/file-button';
import { Fault } from '../../kit/views/fault';
import { Panel } from '../../kit/views/record';
import { useLists } from './use-lists';

const NAMES = { block: 'URLBlocklist', allow: 'URLAllowlist' };
const MOST_SHOWN = 20;

function RuleName({ rule }: { rule: Rule }): ReactNode {
  return (
    <>
      {NAMES[rule.list]} rule {rule.number},{' '}
      <code className="text-xs font-semibold">{shorten(visible(rule.text), 120)}</code>
    </>
  );
}

function RuleNotes({ title, of }: { title: string; of: { rule: Rule; why: string }[] }): ReactNode {
  return (
    of.length > 0 && (
      <section aria-label={title} className="wrap-anywhere">
        <h3 className="mb-1 font-semibold">{title}</h3>
        <ul className="grid gap-1.5">
          {of.slice(0, MOST_SHOWN).map(({ rule, why }) => (
            <li key={`${rule.list} ${rule.number}`}>
              <RuleName rule={rule} />
              <p className="text-soft">{why}</p>
            </li>
          ))}
        </ul>
        {of.length > MOST_SHOWN && (
          <p className="text-soft">
            The first {MOST_SHOWN} of {of.length}.
          </p>
        )}
      </section>
    )
  );
}

function Ruling({ decision: { blocked, rule, why } }: { decision: Decision }): ReactNode {
  return (
    <div
      role="status"
      aria-label="Decision"
      className={clsx(
        'rounded-lg border px-3 py-2.5 wrap-anywhere',
        blocked ? 'border-danger/40 bg-danger/8' : 'border-safe/40 bg-safe/8',
      )}
    >
      <p>
        <strong className={clsx('text-base', blocked ? 'text-danger' : 'text-safe')}>
          {blocked ? 'Blocked' : 'Allowed'}
        </strong>
        {rule && (
          <>
            {' '}
            by <RuleName rule={rule} />
          </>
        )}
      </p>
      <p>{visible(why)}</p>
    </div>
  );
}

export function ListsPanel({ url }: { url?: URL }): ReactNode {
  const { texts, fault, type, open } = useLists();
  // JSON stays in a box only while it cannot be read, and then there is nothing to decide by.
  const rules = useMemo(
    () =>
      Object.values(texts).some(looksLikeJson)
        ? undefined
        : rulesOf({ block: linesOf(texts.block), allow: linesOf(texts.allow) }),
    [texts],
  );
  const decision = url && rules && decide(url, rules);
  return (
    <Panel title="Chrome's block and allow lists">
      <div className="grid grid-cols-1 gap-3">
        {decision && <Ruling decision={decision} />}
        <div className="grid grid-cols-1 gap-3 @lg:grid-cols-2">
          {(['block', 'allow'] as const).map((list) => (
            <div key={list} data-list={list} className="grid grid-cols-1 gap-1.5">
              <label htmlFor={list} className="font-semibold">
                {NAMES[list]}
              </label>
              <textarea
                id={list}
                dir="ltr"
                rows={9}
                wrap="off"
                spellCheck={false}
                autoCapitalize="off"
                className="control font-mono text-xs"
                value={texts[list]}
                onChange={({ target }) => type(list, target.value)}
              />
              <FileButton label={`Open ${list}list`} onFile={(file) => open(list, file)} />
            </div>
          ))}
        </div>
        <p className="text-soft">
          One rule a line:{' '}
          <code className="text-xs wrap-anywhere">[scheme://][.]host[:port][/path][?query]</code>.
          Or paste or drop policy JSON, such as the export of chrome://policy.
        </p>
        <Fault>
          {fault ??
            (rules
              ? undefined
              : 'One of the lists is JSON that cannot be read. Mend it, or clear it.')}
        </Fault>
        <RuleNotes
          title="Also matching"
          of={
            decision?.beaten.map(({ rule, why }) => ({
              rule,
              why: `It does not decide: ${why}.`,
            })) ?? []
          }
        />
        <RuleNotes
          title="Rules to mend"
          of={
            rules?.flatMap((rule) =>
              rule.problem
                ? { rule, why: `${rule.filter ? '' : 'No effect. '}${rule.problem}` }
                : [],
            ) ?? []
          }
        />
      </div>
    </Panel>
  );
}
