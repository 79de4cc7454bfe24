import { modelToy } from '../kit/model/toy';
import { model } from './model';

export const toy = modelToy(
  model,
  'Run the model, and see how many layers the attack gets through.',
);
