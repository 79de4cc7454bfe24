import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import type { User } from '../../../src/core/account';
import { Button } from '../../kit/ui/button';
import { Field, PasswordField, textOf } from './fields';
import { refusalOf } from './refusal';
import { signIn } from '../../kit/state/session';

const takeFocus = (input: HTMLInputElement | null): void => input?.focus();

interface Props {
  /** For a form that takes the place of the button that asked for it. */
  focused?: boolean;
  onSignedIn?: (user: User) => Promise<void>;
}

export function SignInForm({ focused, onSignedIn }: Props): ReactNode {
  const { t } = useTranslation();
  const [busy, setBusy] = useState(false);

  async function submit(form: HTMLFormElement): Promise<void> {
    const [email, password] = [textOf(form, 'email').trim(), textOf(form, 'password')];
    if (!email || !password)
      return void toast.error(t('account.validationError'), { description: t('account.required') });
    toast.dismiss();
    setBusy(true);
    try {
      const user = await signIn(email, password);
      await onSignedIn?.(user);
    } catch (error) {
      toast.error(t('account.loginFailed'), { description: refusalOf(error) });
    } finally {
      setBusy(false);
    }
  }

  return (
    <form
      noValidate
      className="grid gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void submit(event.currentTarget);
      }}
    >
      {/* type="email" would turn an accented domain into punycode. */}
      <Field
        label={t('account.email')}
        name="email"
        ref={focused ? takeFocus : undefined}
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
      />
      <PasswordField
        label={t('account.password')}
        name="password"
        autoComplete="current-password"
      />
      <Button type="submit" tone="primary" className="mt-1 h-9!" aria-disabled={busy}>
        {busy ? t('account.authenticating') : t('account.signIn')}
      </Button>
    </form>
  );
}
