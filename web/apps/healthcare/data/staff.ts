import { slot } from '../../../kit/state/visitor';
import { CONDITIONS, DIABETES } from './conditions';

export const ME = DIABETES.clinician;
export const CLINICIANS = CONDITIONS.map(({ clinician }) => clinician);
export const RADIOLOGIST = 'Samuel Achterberg, MD';
export const NURSE = 'Joy Abara, RN';

export const preferences = slot('data', 'healthcare.preferences', {
  compactRows: false,
  usUnits: false,
  showRanges: true,
  signature: 'Endocrinology, pager 4471',
});
