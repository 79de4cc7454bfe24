import clsx from 'clsx';
import type { ReactNode } from 'react';
import {
  AREAS,
  POLICIES,
  POLICY_NAMES,
  limitIn,
  nameIn,
  type Browser,
  type PolicyName,
  type Settings,
  type Value,
} from '../../../src/formats/policy/catalog';
import { Button } from '../../kit/ui/button';
import { Choice } from '../../kit/views/list-tools';
import { Panel } from '../../kit/views/record';

export type Typed = Partial<Record<PolicyName, string>>;
const MOST_PROBLEMS = 5;

interface Props {
  browser: Browser;
  settings: Settings;
  typed: Typed;
  problems: Partial<Record<PolicyName, string[]>>;
  onChoose: (name: PolicyName, value?: Value) => void;
  onType: (name: PolicyName, text: string) => void;
  /** Given once a choice has been changed. */
  onReset?: () => void;
}

function Row({
  name,
  browser,
  settings,
  typed,
  problems,
  onChoose,
  onType,
}: Props & { name: PolicyName }): ReactNode {
  const { title, options } = POLICIES[name];
  const value = String(settings[name] ?? '');
  const faults = problems[name] ?? [];
  return (
    <li
      className={clsx(
        'grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 gap-y-1 border-t px-4 py-2',
        value && 'shadow-[inset_3px_0_var(--color-accent)]',
      )}
    >
      <p className="wrap-anywhere">
        <span className="block font-medium">{title}</span>
        <code className="block text-[11px] text-soft">{nameIn(browser, name)}</code>
      </p>
      {options ? (
        <span className="grid w-36 @lg:w-44">
          <Choice
            label={title}
            value={value}
            options={[
              ['', 'Not set'],
              ...options.map(([each, caption]) => [String(each), caption] as const),
            ]}
            onChange={(chosen) =>
              onChoose(name, options.find(([each]) => String(each) === chosen)?.[0])
            }
          />
        </span>
      ) : (
        <textarea
          aria-label={title}
          dir="ltr"
          rows={2}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          placeholder="One a line"
          className="control col-span-2 font-mono text-xs"
          value={typed[name] ?? ''}
          onChange={({ target }) => onType(name, target.value)}
        />
      )}
      {value && <p className="col-span-2 text-xs text-soft">{limitIn(browser, name)}</p>}
      {faults.slice(0, MOST_PROBLEMS).map((fault, index) => (
        <p key={index} className="col-span-2 text-xs wrap-anywhere text-caution">
          {fault}
        </p>
      ))}
      {faults.length > MOST_PROBLEMS && (
        <p className="col-span-2 text-xs text-caution">And {faults.length - MOST_PROBLEMS} more.</p>
      )}
    </li>
  );
}

export function PolicyList(props: Props): ReactNode {
  return (
    <Panel
      title="Policies"
      flush
      className="overflow-hidden"
      tools={
        <Button disabled={!props.onReset} onClick={props.onReset}>
          Reset choices
        </Button>
      }
    >
      {AREAS.map((area) => (
        <section key={area} aria-label={area}>
          <h3 className="border-t bg-well px-4 py-1.5 text-xs font-semibold">{area}</h3>
          <ul>
            {POLICY_NAMES.filter((name) => POLICIES[name].area === area).map((name) => (
              <Row key={name} name={name} {...props} />
            ))}
          </ul>
        </section>
      ))}
    </Panel>
  );
}
