import { MailWarning, MousePointer2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MOCK_BUTTON, Pane, Shielded, SignIn, Wire, type SceneProps } from '../props';

export default function Phishing({ phase }: SceneProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Pane title="it-desk@examp1e.test">
        <MailWarning className="size-6 text-caution" />
        <p dir="auto" className="justify-self-start text-[13px] font-semibold">
          {t('simulator.sessionExpires')}
        </p>
        <p className={`${MOCK_BUTTON} relative justify-self-start`}>
          {t('account.signIn')}
          {phase !== 'first' && (
            <MousePointer2 className="scene-pop absolute -right-2 -bottom-3 size-5 fill-card text-ink" />
          )}
        </p>
      </Pane>
      <Wire phase={phase} />
      <Pane
        title={phase === 'first' ? t('labs.newTab') : 'login.examp1e.test'}
        className={phase === 'exposed' ? 'border-danger' : undefined}
      >
        {phase !== 'first' && <SignIn />}
        {phase === 'blocked' && <Shielded />}
      </Pane>
    </>
  );
}
