import { modelToy } from '../kit/model/toy';
import { model } from './model';

export const toy = modelToy(
  model,
  'Run the model, and watch for the one slot that answers quickly.',
);
