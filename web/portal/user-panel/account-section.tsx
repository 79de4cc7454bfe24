import { KeyRound, LogIn, LogOut, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAdmin, type User } from '../../../src/core/account';
import { Badge } from '../../kit/ui/badge';
import { Button } from '../../kit/ui/button';
import { PasswordForm } from '../account/password-form';
import { session, signOut } from '../../kit/state/session';
import { SignInForm } from '../account/sign-in-form';
import { Section } from './section';

function Guest(): ReactNode {
  const { t } = useTranslation();
  const [asked, setAsked] = useState(false);
  if (asked) return <SignInForm focused />;
  return (
    <div className="flex items-center justify-between gap-4">
      <p className="text-soft">{t('account.guest')}</p>
      <Button onClick={() => setAsked(true)}>
        <LogIn className="rtl:-scale-x-100" /> {t('account.signIn')}
      </Button>
    </div>
  );
}

function SignedIn({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const [changing, setChanging] = useState(false);
  return (
    <>
      <p className="flex items-center gap-2">
        <bdi className="truncate font-medium">{user.email}</bdi>
        {isAdmin(user) && <Badge tone="safe">{t('admin.button')}</Badge>}
      </p>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button aria-expanded={changing} onClick={() => setChanging(!changing)}>
          <KeyRound /> {t('account.changePassword')}
        </Button>
        <Button onClick={() => void signOut()}>
          <LogOut className="rtl:-scale-x-100" /> {t('account.signOut')}
        </Button>
      </div>
      {changing && <PasswordForm onDone={() => setChanging(false)} />}
    </>
  );
}

export function AccountSection(): ReactNode {
  const { t } = useTranslation();
  const user = session.use()?.user;
  return (
    <Section icon={UserRound} title={t('account.title')}>
      {user ? <SignedIn user={user} /> : <Guest />}
    </Section>
  );
}
