import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { toast } from 'sonner';
import { reasonOf, type CallOptions } from './api';
import { HASHING_MS, callAsUser, session } from './state/session';

/** The socket tells of settings only, so a page of users, links or visitors asks again. */
const REFRESH_MS = 4000;

/** What the API has at this path, kept fresh. It is asked as the signed-in user, if there is one. */
export function useServerData<T>(
  path: string,
  everyMs: number | false = REFRESH_MS,
): { data?: T; fault?: string } {
  const { data, error } = useQuery({
    // Under `settings`, so that a change which the socket tells of is fetched at once.
    queryKey: ['settings', 'server', path, session.use()?.user.id],
    queryFn: () => callAsUser<T>(path, { timeoutMs: HASHING_MS }),
    placeholderData: keepPreviousData,
    refetchInterval: everyMs,
    gcTime: 0,
    retry: false,
  });
  return { data, fault: error ? reasonOf(error) : undefined };
}

interface Changer {
  /** For a form. It resolves once the page shows the change, or with the server's refusal. */
  submit: (path: string, options: CallOptions) => Promise<string | undefined>;
  /** For a button or a switch. A refusal becomes a toast. */
  press: (path: string, options: CallOptions, done?: string) => void;
  refresh: () => Promise<void>;
}

export function useChanger(): Changer {
  const client = useQueryClient();
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey: ['settings'] });
  const submit: Changer['submit'] = async (path, options) => {
    const refusal = await callAsUser(path, { timeoutMs: HASHING_MS, ...options }).then(
      () => undefined,
      reasonOf,
    );
    await refresh();
    return refusal;
  };
  return {
    submit,
    refresh,
    press: (path, options, done) =>
      void submit(path, options).then((refusal) =>
        refusal ? toast.error(refusal) : done && toast.success(done),
      ),
  };
}
