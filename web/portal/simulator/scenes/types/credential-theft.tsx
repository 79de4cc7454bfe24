import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AttackerPane, Pane, Shielded, SignIn, Wire, type SceneProps } from '../props';

export default function CredentialTheft({ phase }: SceneProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Pane title={t('simulator.sessionExpires')}>
        <SignIn filled={phase !== 'first'} />
        {phase === 'blocked' && <Shielded />}
      </Pane>
      <Wire phase={phase} />
      <AttackerPane
        phase={phase}
        command="tail -f keys.log"
        loot={['dana@example.com', '[Tab]', 'made-up-pass', '[Enter]']}
      />
    </>
  );
}
