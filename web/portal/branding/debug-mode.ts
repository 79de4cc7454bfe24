import { useSearchParams } from 'react-router';
import { kept } from '../../kit/state/kept';

export const debugMode = kept('localStorage', 'demoportal_debug', (stored) => stored === true);

export function useDebugView(): boolean {
  const [query] = useSearchParams();
  return debugMode.use() || query.has('debugBranding') || query.get('debug') === 'branding';
}
