import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { PASSWORD_LENGTH } from '../../../src/core/account';
import { Button } from '../../kit/ui/button';
import { statusOf } from '../../kit/api';
import { PasswordField, textOf } from './fields';
import { refusalOf } from './refusal';
import { HASHING_MS, callAsUser } from '../../kit/state/session';

export function PasswordForm({ onDone }: { onDone: () => void }): ReactNode {
  const { t } = useTranslation();
  const [busy, setBusy] = useState(false);

  async function submit(form: HTMLFormElement): Promise<void> {
    const body = { currentPassword: textOf(form, 'current'), newPassword: textOf(form, 'new') };
    setBusy(true);
    try {
      await callAsUser('/auth/password', { body, timeoutMs: HASHING_MS });
      toast.success(t('account.passwordChanged'), { description: t('account.othersSignedOut') });
      onDone();
    } catch (error) {
      toast.error(t('error'), {
        description: statusOf(error) === 403 ? t('account.wrongPassword') : refusalOf(error),
      });
    } finally {
      setBusy(false);
    }
  }

  return (
    <form
      className="grid gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void submit(event.currentTarget);
      }}
    >
      <PasswordField
        label={t('account.currentPassword')}
        name="current"
        required
        autoComplete="current-password"
      />
      <PasswordField
        label={t('account.newPassword')}
        name="new"
        required
        minLength={PASSWORD_LENGTH.least}
        placeholder={t('account.passwordLength', PASSWORD_LENGTH)}
        autoComplete="new-password"
      />
      <Button type="submit" tone="primary" aria-disabled={busy}>
        {busy ? t('account.authenticating') : t('account.changePassword')}
      </Button>
    </form>
  );
}
