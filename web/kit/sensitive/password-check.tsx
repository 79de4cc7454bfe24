import { useState, type ReactNode } from 'react';
import { WRONG_PASSWORD } from '../../../src/core/leak';
import { Button } from '../ui/button';
import { askPassword, revealed } from './leak-state';

/** The work sign-in of the password leak. What is typed is compared here, and sent nowhere. */
export function PasswordCheck({ password }: { password: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);
  return (
    <form
      className="flex flex-wrap items-center gap-3 border-t px-3 py-2"
      onSubmit={(event) => {
        event.preventDefault();
        setWrong(typed !== password);
        setTyped('');
        askPassword.set(typed !== password);
        revealed.set(typed === password);
      }}
    >
      <label className="flex items-center gap-2 font-semibold">
        Work password
        <input
          data-record="password"
          type="password"
          autoComplete="off"
          className="rounded-sm border px-2 py-1"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <Button data-record="sign-in" type="submit" tone="primary">
        Sign in to reveal
      </Button>
      <p role="status" className={wrong ? 'text-sm text-danger' : 'text-sm text-soft'}>
        {wrong && `${WRONG_PASSWORD} `}Use the demo password {password}, never a real one.
      </p>
    </form>
  );
}
