import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { toolPath } from '../../../src/catalog/tools';
import { count } from '../../../src/core/text';
import { reasonOf } from '../../kit/api';
import { browserRole, launchShow } from '../../kit/shows/launch';
import { useScenarios } from '../../kit/shows/scenarios';
import { Badge } from '../../kit/ui/badge';
import { Button } from '../../kit/ui/button';
import { Panel } from '../../kit/views/record';
import { SwitchRow } from '../../kit/views/switch-row';

export function ScenarioList(): ReactNode {
  const [fault, setFault] = useState<{ id: string; text: string }>();
  return (
    <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-[2fr_1fr]">
      <Panel flush title="Start a show">
        <ul className="divide-y">
          {useScenarios().map(({ id, title, scenes, minutes, source }) => (
            <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2.5">
              <div className="min-w-0 flex-1">
                <p className="text-sm font-medium wrap-anywhere">
                  {title} {'text' in source && <Badge>Saved</Badge>}
                </p>
                <p className="text-soft">
                  {count(scenes, 'scene')}
                  {minutes !== undefined && ` · ${minutes} min`}
                </p>
              </div>
              <Button
                aria-label={`Start ${title}`}
                onClick={() =>
                  void launchShow(source).catch((error: unknown) =>
                    setFault({ id, text: reasonOf(error) }),
                  )
                }
              >
                <Play /> Start
              </Button>
              {fault?.id === id && (
                <p role="alert" className="w-full whitespace-pre-line text-danger">
                  {fault.text}
                </p>
              )}
            </li>
          ))}
        </ul>
      </Panel>
      <Panel title="How it works">
        <div className="grid gap-3 leading-relaxed">
          <p>
            The show opens in a new tab, for the audience. This tab keeps your notes, the timer and
            the verdicts, so drag one of them to another screen.
          </p>
          <p>
            Where only a real click or key counts, the show asks you for it. Your own demo data and
            theme are left as they are.
          </p>
          <SwitchRow
            label="This browser is protected"
            hint="Your notes then warn you of an attack that gets through. Turn it off in a stock browser."
            checked={browserRole.use() === 'protected'}
            onChange={(on) => browserRole.set(on ? 'protected' : 'plain')}
          />
          <p>
            To control a show that <code>demoportal present</code> is running, press{' '}
            <kbd className="font-semibold">c</kbd> in its console. Add <code>--remote</code> for a
            phone.
          </p>
          <p>
            Make your own in the{' '}
            <Link to={toolPath('scenario-builder')} className="text-accent underline">
              Scenario Builder
            </Link>
            .
          </p>
        </div>
      </Panel>
    </div>
  );
}
