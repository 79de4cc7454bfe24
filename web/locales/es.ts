import type { Strings } from './en';

export const es: Strings = {
  headline: '¿Qué quieres mostrar?',
  intro:
    'Ataques reales contra sitios de práctica y aplicaciones de negocio con datos inventados. Nada de esto puede causar daño.',
  labs: 'Laboratorios de ataque',
  simulator: 'Simulador de ataques',
  appearance: 'Cambiar entre claro y oscuro',
  launch: 'Abrir demo',
  comingSoon: 'Próximamente',
  beingPrepared: 'La demostración «{{title}}» está en preparación.',
  needsConnector: 'Requiere un conector',
  loadingSettings: 'Cargando la configuración...',
  settingsUnavailable: 'Configuración no disponible. Se muestran los valores predeterminados.',
  builtFor: 'Creado para la formación en seguridad',
  madeUp: 'Todos los registros son inventados',
  notFound: '¡Vaya! Página no encontrada',
  home: 'Volver al inicio',
  broken: 'Algo ha salido mal',
  reload: 'Recargar la página',
};
