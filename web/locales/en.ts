export const en = {
  headline: 'What would you like to show?',
  intro:
    'Real attacks on toy sites, and business apps full of made-up data. Nothing here can do harm.',
  labs: 'Attack labs',
  simulator: 'Attack simulator',
  appearance: 'Switch between light and dark',
  launch: 'Launch Demo',
  comingSoon: 'Coming Soon',
  beingPrepared: 'The "{{title}}" demonstration is being prepared.',
  needsConnector: 'Requires a connector',
  loadingSettings: 'Loading settings...',
  settingsUnavailable: 'Settings unavailable. Showing defaults.',
  builtFor: 'Built for security education',
  madeUp: 'All records are made up',
  notFound: 'Oops! Page not found',
  home: 'Return to Home',
  broken: 'Something went wrong',
  reload: 'Reload page',
};

export type Strings = typeof en;
