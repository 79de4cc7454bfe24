import { CircleCheck, Plus, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '../../../src/core/text';
import { take } from '../../kit/shows/take';
import { Button } from '../../kit/ui/button';
import { Tabs } from '../../kit/views/record';
import { appendScene, reveal } from './actions';
import { Details } from './details';
import { choose, draft, readingOf } from './draft';
import { Dragging, Gap } from './dragging';
import { firstFaultIn, type Outline, type Reading } from './model/outline';
import { Palette } from './palette';
import { RecordingPanel } from './recording';
import { SceneCard } from './scene-card';
import { Toolbar } from './toolbar';
import { YamlView } from './yaml-view';

const VIEWS = ['Scenes', 'YAML'] as const;

function Script({ outline }: { outline: Outline }): ReactNode {
  return (
    <Dragging>
      <div className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-[minmax(0,1fr)_17rem]">
        <div className="grid grid-cols-1 gap-3.5">
          <Details outline={outline} />
          {outline.scenes.map((scene, index) => (
            <SceneCard key={index} index={index} scene={scene} />
          ))}
          <div className="relative">
            <Gap at={{ scene: outline.scenes.length }} className="-top-2" />
            <Button
              tone="quiet"
              className="h-10! w-full rounded-xl! border border-dashed border-soft/50"
              onClick={appendScene}
            >
              <Plus /> Add scene
            </Button>
          </div>
        </div>
        <Palette />
      </div>
    </Dragging>
  );
}

function Status({
  reading: { outline, faults },
  showFault,
}: {
  reading: Reading;
  showFault: () => void;
}): ReactNode {
  const steps = outline?.scenes.reduce((sum, scene) => sum + scene.steps.length, 0) ?? 0;
  const isBlank = outline && steps === 0 && faults.length === 1;
  return (
    <p
      role="status"
      aria-label="Validation"
      className="flex items-center gap-1.5 ps-1.5 whitespace-nowrap text-soft"
    >
      {isBlank ? (
        'No steps yet'
      ) : faults.length > 0 ? (
        <Button tone="quiet" className="-ms-2 px-2! text-danger!" onClick={showFault}>
          <TriangleAlert /> {count(faults.length, 'fault')}
        </Button>
      ) : (
        <>
          <CircleCheck className="size-4 text-safe" /> {count(steps, 'step')}, no faults
        </>
      )}
    </p>
  );
}

export default function ScenarioBuilder(): ReactNode {
  const { text } = draft.use();
  const recording = take.use();
  const [view, setView] = useState<(typeof VIEWS)[number]>('Scenes');
  const reading = readingOf(text);
  const { outline, faults } = reading;

  function showFault(): void {
    if (!outline) return setView('YAML');
    const at = firstFaultIn(outline);
    if (!at) return scrollTo({ top: 0 });
    reveal(at, ':is(input, select)', () => {
      setView('Scenes');
      choose(at);
    });
  }

  return (
    <>
      <Toolbar showFault={showFault}>
        <Tabs label="View" options={VIEWS} value={view} onChange={setView} />
        <Status reading={reading} showFault={showFault} />
      </Toolbar>
      {recording && <RecordingPanel take={recording} />}
      {view === 'YAML' ? (
        <YamlView text={text} faults={faults} />
      ) : outline ? (
        <Script outline={outline} />
      ) : (
        <div className="grid justify-items-center gap-3 rounded-xl border bg-card p-10 text-center">
          <p>The scenes cannot be shown until the YAML is mended. {faults[0]?.message}</p>
          <Button onClick={showFault}>Go to the YAML</Button>
        </div>
      )}
    </>
  );
}
