import type { StageTraits } from '../core/stage';
import type { AgentLink } from './agent-link';
import type { Asker } from './asker';
import type { Driver } from './driver';
import type { Hands } from './hands';

export interface StageParts {
  traits: StageTraits;
  driver: Driver;
  link: AgentLink;
  hands: Hands;
  asker: Asker;
  brandKey?: string;
  label?: string;
}
