import { t } from 'i18next';
import { ApiError } from '../../kit/api';

/** Why the server turned a password down, in the page's language where the cause is a known one. */
export function refusalOf(error: unknown): string {
  if (!(error instanceof ApiError)) return t('account.unreachable');
  const known: Record<number, string> = { 401: t('account.invalid'), 429: t('account.tooMany') };
  return known[error.status] ?? error.reason ?? t('account.invalid');
}
