import clsx from 'clsx';
import { Crown, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pane, Typed, Wire, type SceneProps } from '../props';

const ANSWERS = { first: '…', second: '…', blocked: '403 Forbidden', exposed: '200 OK' };

export default function PrivilegeEscalation({ phase }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const promoted = phase === 'exposed';
  const Icon = promoted ? Crown : UserRound;
  return (
    <>
      <Pane title="PATCH /users/42" className="font-mono">
        <pre className="leading-relaxed *:block *:px-1.5">
          <span>{'{'}</span>
          <span>{' "id": 42,'}</span>
          <del className="bg-well text-soft">{' "role": "user"'}</del>
          <ins className="bg-danger/12 text-danger no-underline *:block">
            <Typed>{' "role": "admin"'}</Typed>
          </ins>
          <span>{'}'}</span>
        </pre>
      </Pane>
      <Wire phase={phase} />
      <Pane title={ANSWERS[phase]} className="text-center">
        <Icon
          key={String(promoted)}
          className={clsx(
            'scene-pop size-12 justify-self-center rounded-full p-3',
            promoted ? 'bg-danger/12 text-danger' : 'bg-well text-soft',
          )}
        />
        <p className="truncate">dana@example.com</p>
        <p className={clsx('text-[13px] font-semibold', promoted && 'text-danger')}>
          {promoted ? t('admin.button') : t('admin.user')}
        </p>
      </Pane>
    </>
  );
}
