import type { Strings } from './en';

export const fr: Strings = {
  headline: 'Que voulez-vous montrer ?',
  intro:
    'De vraies attaques sur des sites factices, et des applications métier aux données inventées. Rien ici ne peut nuire.',
  labs: 'Ateliers d’attaque',
  simulator: 'Simulateur d’attaques',
  appearance: 'Basculer entre clair et sombre',
  launch: 'Lancer la démo',
  comingSoon: 'Bientôt disponible',
  beingPrepared: 'La démonstration « {{title}} » est en préparation.',
  needsConnector: 'Nécessite un connecteur',
  loadingSettings: 'Chargement des paramètres...',
  settingsUnavailable: 'Paramètres indisponibles. Affichage des valeurs par défaut.',
  builtFor: 'Conçu pour la formation à la sécurité',
  madeUp: 'Toutes les données sont inventées',
  notFound: 'Oups ! Page introuvable',
  home: 'Retour à l’accueil',
  broken: 'Une erreur est survenue',
  reload: 'Recharger la page',
};
