import { useQuery } from '@tanstack/react-query';
import { Building2, EyeOff, LogOut, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAdmin, type Overview } from '../../../src/core/account';
import { Badge } from '../../kit/ui/badge';
import { Button } from '../../kit/ui/button';
import { callAsUser, signOut } from '../account/session';
import { Card, ROW } from '../dashboard/card';
import { PageHeading, useDocumentTitle } from '../frame/page-heading';

function Names({ names, command }: { names: string[]; command: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ul className="flex-1">
        {(names.length > 0 ? names : [t('admin.none')]).map((name) => (
          <li key={name} className={ROW}>
            <bdi className="truncate">{name}</bdi>
          </li>
        ))}
      </ul>
      <Command>{command}</Command>
    </>
  );
}

function Command({ children }: { children: string }): ReactNode {
  return (
    <code
      dir="ltr"
      className="m-1 mt-3 rounded-md bg-well px-2 py-1.5 text-xs text-soft select-all"
    >
      demoportal admin {children}
    </code>
  );
}

function Summary({
  overview: { users, brands, tiles, hiddenTiles },
}: {
  overview: Overview;
}): ReactNode {
  const { t } = useTranslation();
  const figures = [
    [t('admin.users'), users.length],
    [t('admin.signIns'), users.reduce((sum, { sessions }) => sum + sessions, 0)],
    [t('admin.brands'), brands.length],
    [t('admin.tilesShown'), `${tiles - hiddenTiles.length}/${tiles}`],
  ];
  return (
    <>
      <dl className="grid grid-cols-2 gap-3 @3xl:grid-cols-4">
        {figures.map(([name, figure]) => (
          <div key={name} className="rounded-xl border bg-card p-4 shadow-xs">
            <dt className="text-[13px] text-soft">{name}</dt>
            <dd className="mt-1 text-2xl font-semibold tracking-tight tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
      <div className="mt-3 grid grid-cols-1 gap-3 @3xl:grid-cols-3">
        <Card icon={Users} title={t('admin.users')}>
          <ul className="flex-1">
            {users.map((user) => (
              <li key={user.id} className={`${ROW} justify-between`}>
                <bdi className="truncate">{user.email}</bdi>
                <Badge tone={isAdmin(user) ? 'safe' : 'plain'}>
                  {isAdmin(user) ? t('admin.button') : t('admin.user')}
                </Badge>
              </li>
            ))}
          </ul>
          <Command>users add EMAIL</Command>
        </Card>
        <Card icon={Building2} title={t('admin.brands')}>
          <Names names={brands} command="brands add NAME" />
        </Card>
        <Card icon={EyeOff} title={t('admin.hiddenTiles')}>
          <Names names={hiddenTiles} command="tiles hide TILE" />
        </Card>
      </div>
    </>
  );
}

export default function AdminDashboard(): ReactNode {
  const { t } = useTranslation();
  const { data, isError } = useQuery({
    queryKey: ['settings', 'overview'],
    queryFn: () => callAsUser<Overview>('/admin/overview'),
    // The socket tells of settings only, not of users, brands or a revoked sign-in.
    refetchInterval: 5000,
    gcTime: 0,
    retry: false,
  });
  useDocumentTitle(t('admin.dashboard'));
  return (
    <>
      <PageHeading
        title={t('admin.dashboard')}
        intro={
          data
            ? t('admin.intro', { version: data.version })
            : isError
              ? t('admin.loadFailed')
              : t('loading')
        }
      >
        <Button onClick={() => void signOut()}>
          <LogOut className="rtl:-scale-x-100" /> {t('account.signOut')}
        </Button>
      </PageHeading>
      {data && <Summary overview={data} />}
    </>
  );
}
