import { modelToy } from '../kit/model/toy';
import { model } from './model';

export const toy = modelToy(
  model,
  'Run the model, and see whether the update or the attack comes first.',
);
