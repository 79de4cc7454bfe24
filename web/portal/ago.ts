import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

const TICK_MS = 5000;

function label(ms: number, format: Intl.RelativeTimeFormat): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  if (seconds < 60) return format.format(-seconds, 'second');
  return seconds < 3600
    ? format.format(-Math.floor(seconds / 60), 'minute')
    : format.format(-Math.floor(seconds / 3600), 'hour');
}

/** Says how long ago a moment was, and keeps that current. */
export function useAgo(): (timestamp: number) => string {
  const { language } = useTranslation().i18n;
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (timestamp) => label(now - timestamp, new Intl.RelativeTimeFormat(language));
}
