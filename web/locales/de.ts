import type { Strings } from './en';

export const de: Strings = {
  headline: 'Was möchten Sie zeigen?',
  intro:
    'Echte Angriffe auf Übungsseiten und Geschäftsanwendungen mit erfundenen Daten. Nichts davon kann Schaden anrichten.',
  labs: 'Angriffslabore',
  simulator: 'Angriffssimulator',
  appearance: 'Zwischen hell und dunkel wechseln',
  launch: 'Demo starten',
  comingSoon: 'Demnächst',
  beingPrepared: 'Die Demonstration „{{title}}“ wird vorbereitet.',
  needsConnector: 'Benötigt einen Konnektor',
  loadingSettings: 'Einstellungen werden geladen...',
  settingsUnavailable: 'Einstellungen nicht verfügbar. Es gelten die Standardwerte.',
  builtFor: 'Für Sicherheitsschulungen entwickelt',
  madeUp: 'Alle Datensätze sind erfunden',
  notFound: 'Hoppla! Seite nicht gefunden',
  home: 'Zur Startseite',
  broken: 'Etwas ist schiefgelaufen',
  reload: 'Seite neu laden',
};
