import { FlaskConical, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Choice } from '../../../kit/views/list-tools';
import { scope } from '../data/scope';
import { TERRITORIES } from '../data/team';
import { trials } from '../data/trials';
import { pathTo, usePlace } from './modules';

export function ScopeSwitcher(): ReactNode {
  const chosen = scope.use();
  const { trialId, section } = usePlace();
  const navigate = useNavigate();
  function chooseStudy(study: string): void {
    scope.set({ ...chosen, study });
    if (trialId) void navigate(study ? pathTo('trials', study, section) : pathTo('trials'));
  }
  return (
    <div className="scope">
      <span>
        <FlaskConical />
        <Choice
          label="Study scope"
          value={trials.find(trialId)?.id ?? chosen.study}
          onChange={chooseStudy}
          options={[
            ['', 'All studies'],
            ...trials.use().map(({ id, name }) => [id, `${id} ${name}`] as const),
          ]}
        />
      </span>
      <span>
        <MapPin />
        <Choice
          label="Territory scope"
          value={chosen.territory}
          onChange={(territory) => scope.set({ ...chosen, territory })}
          options={[['', 'All territories'], ...TERRITORIES.map(({ name }) => name)]}
        />
      </span>
    </div>
  );
}
