import { Languages } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { LANGUAGES } from '../../../src/catalog/looks';
import { Button } from '../../kit/ui/button';
import { markDocument } from '../language';
import { storeLooks, storedLooks, useLooks } from '../looks';
import { CHOICE, Section } from './section';

const RELOAD_MS = 1500;
const OWN_NAMES: Record<(typeof LANGUAGES)[number], string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  he: 'עברית',
};

let reloadTimer: number | undefined;

/** A language in the address wins over the stored one, so it is there only if storing failed. */
function reloadIn(language: string): void {
  const url = new URL(location.href);
  if (storedLooks().language === language) url.searchParams.delete('lang');
  else url.searchParams.set('lang', language);
  history.replaceState(history.state, '', url);
  location.reload();
}

export function LanguageSection(): ReactNode {
  const { t } = useTranslation();
  const spoken = useLooks((looks) => looks.language);
  const [chosen, setChosen] = useState<string>();

  function choose(language: string): void {
    if (language === (chosen ?? spoken)) return;
    setChosen(language);
    storeLooks({ language });
    markDocument(language);
    toast(t('user.languageChanged'), {
      description: t('user.languageSet', { code: language.toUpperCase() }),
    });
    clearTimeout(reloadTimer);
    reloadTimer = window.setTimeout(() => reloadIn(language), RELOAD_MS);
  }

  return (
    <Section icon={Languages} title={t('user.language')}>
      <div className="flex flex-wrap gap-1.5">
        {LANGUAGES.map((code) => (
          <Button
            key={code}
            lang={code}
            aria-pressed={code === (chosen ?? spoken)}
            className={`${CHOICE} px-1!`}
            onClick={() => choose(code)}
          >
            {OWN_NAMES[code]}
          </Button>
        ))}
      </div>
    </Section>
  );
}
