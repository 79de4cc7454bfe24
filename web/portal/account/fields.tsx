import { Eye, EyeOff } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../kit/ui/button';

type Props = ComponentProps<'input'> & { label: string };

export function Field({ label, children, ...input }: Props): ReactNode {
  const id = useId();
  return (
    <div className="grid gap-1">
      <label htmlFor={id} className="text-[13px] font-medium">
        {label}
      </label>
      <div dir="ltr" className="relative">
        <input
          id={id}
          className="h-9 w-full rounded-lg border bg-page ps-3 pe-10 text-sm -outline-offset-1! placeholder:text-soft"
          {...input}
        />
        {children}
      </div>
    </div>
  );
}

export function PasswordField(props: Props): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState(false);
  return (
    <Field type={shown ? 'text' : 'password'} spellCheck={false} {...props}>
      <IconButton
        label={shown ? t('account.hidePassword') : t('account.showPassword')}
        className="absolute end-0.5 top-0.5"
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff /> : <Eye />}
      </IconButton>
    </Field>
  );
}

export function textOf(form: HTMLFormElement, name: string): string {
  const value = new FormData(form).get(name);
  return typeof value === 'string' ? value : '';
}
