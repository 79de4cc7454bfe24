import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { fold } from '../../../../src/core/text';
import { date, day } from '../../../kit/data/dates';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { Secret } from '../../../kit/sensitive/secret';
import { Badge } from '../../../kit/ui/badge';
import { FormButton } from '../../../kit/views/form';
import { SCOPES, keys, type Key } from '../data/account';
import { Page } from './page';

function create({ name, scope }: Pick<Key, 'name' | 'scope'>): string | void {
  if (keys.all().some((key) => !key.revoked && fold(key.name) === fold(name)))
    return `You already have a key called ${name}.`;
  keys.add({
    name,
    scope,
    secret: apiKey(seeded(`${name} ${keys.all().length}`)),
    created: day(),
    revoked: false,
  });
}

function KeyRow({
  apiKey: { id, name, scope, secret, created, revoked },
}: {
  apiKey: Key;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-4 border-t px-5 py-4 first:border-0">
      <KeyRound
        className={`size-10 rounded-xl p-2.5 ${revoked ? 'bg-well text-soft' : 'bg-accent/12 text-accent'}`}
      />
      <p className="w-64">
        <strong className="block truncate">{name}</strong>
        <span className="text-[13px] text-soft">
          {scope} · Created {date(created)}
        </span>
      </p>
      <div className="min-w-0 flex-1 basis-60 rounded-lg bg-well px-3 py-2 font-mono text-[13px]">
        {revoked ? (
          <span className="text-soft">This key no longer works.</span>
        ) : (
          <Secret label={`${name} key`} value={secret} kind="apiKey" />
        )}
      </div>
      <div className="w-20 text-end">
        {revoked ? (
          <Badge>Revoked</Badge>
        ) : (
          <FormButton
            label="Revoke"
            about={name}
            title={`Revoke ${name}`}
            submit="Revoke for good"
            initial={{ typed: '' }}
            fields={[
              {
                name: 'typed',
                label: 'Name of the key',
                hint: 'Anything that uses this key will stop working at once.',
              },
            ]}
            onSubmit={({ typed }) =>
              fold(typed) === fold(name)
                ? keys.update(id, { revoked: true })
                : `Type ${name} to confirm.`
            }
          />
        )}
      </div>
    </li>
  );
}

export function ApiKeys(): ReactNode {
  return (
    <Page
      title="Your API keys"
      about="Anyone who has a key can use your account, at your expense."
      actions={
        <FormButton
          label="New key"
          icon={<Plus />}
          title="New API key"
          submit="Create key"
          initial={{ name: '', scope: 'Send only' }}
          onSubmit={create}
          fields={[
            { name: 'name', label: 'Key name' },
            { name: 'scope', label: 'Scope', options: SCOPES },
          ]}
        />
      }
    >
      <ul aria-label="Keys" className="panel">
        {keys.use().map((key) => (
          <KeyRow key={key.id} apiKey={key} />
        ))}
      </ul>
    </Page>
  );
}
