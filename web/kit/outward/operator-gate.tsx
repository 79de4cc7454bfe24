import { KeyRound } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { callApi, reasonOf, statusOf } from '../api';
import { HASHING_MS, useIsAdmin } from '../state/session';
import { Button } from '../ui/button';
import { INPUT } from '../ui/input';
import { Fault } from '../views/fault';
import { useOperator } from './access';

const WRONG = "That is not this server's operator token.";

/** Takes the operator token from someone who is not signed in as an admin. `why` is a sentence. */
export function OperatorGate({ why }: { why: string }): ReactNode {
  const [isAdmin, { token }] = [useIsAdmin(), useOperator()];
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();

  function unlock(event: FormEvent): void {
    event.preventDefault();
    // It is copied out of a JSON file, often with its quotes.
    const given = typed.replace(/[\s",]/g, '');
    if (!/^[!-~]+$/.test(given)) return setFault(WRONG);
    callApi('/outward/access', { token: given, timeoutMs: HASHING_MS }).then(
      () => {
        useOperator.setState({ token: given });
        setTyped('');
        setFault(undefined);
      },
      (error: unknown) =>
        setFault([401, 403].includes(statusOf(error) ?? 0) ? WRONG : reasonOf(error)),
    );
  }

  if (token)
    return (
      <p className="flex flex-wrap items-center gap-2 text-soft">
        <KeyRound className="size-4" /> Using the operator token, until this page is reloaded.
        <button
          type="button"
          className="link"
          onClick={() => useOperator.setState({ token: undefined })}
        >
          Forget it
        </button>
      </p>
    );
  if (isAdmin) return null;
  return (
    <form
      aria-label="Operator access"
      className="panel grid grid-cols-1 gap-2.5 p-4"
      onSubmit={unlock}
    >
      <h2 className="flex items-center gap-2 font-semibold">
        <KeyRound className="size-4 text-accent" /> For an admin or the operator
      </h2>
      <p className="max-w-4xl text-soft">
        {why} Sign in as an admin, or paste the <code>operatorToken</code> from{' '}
        <code>servers/PORT.json</code> in the server’s data folder, which{' '}
        <code>demoportal doctor</code> names. It is kept in memory only.
      </p>
      <div className="flex flex-wrap gap-2">
        <input
          type="password"
          aria-label="Operator token"
          placeholder="Operator token"
          autoComplete="off"
          required
          className={`${INPUT} max-w-md flex-1 basis-40`}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit">Unlock</Button>
      </div>
      <Fault>{fault}</Fault>
    </form>
  );
}
