import type { App } from '../app';
import { bank } from './bank';
import { callCenter } from './call-center';
import { certValidation } from './cert-validation';
import { crm } from './crm';
import { customerPortal } from './customer-portal';
import { ecommerce } from './ecommerce';
import { finance } from './finance';
import { healthcare } from './healthcare';
import { insurance } from './insurance';
import { intranet } from './intranet';
import { legal } from './legal';
import { lms } from './lms';
import { manufacturing } from './manufacturing';
import { pharma } from './pharma';

export const APPS: readonly App[] = [
  healthcare,
  finance,
  crm,
  bank,
  pharma,
  insurance,
  lms,
  ecommerce,
  legal,
  intranet,
  callCenter,
  manufacturing,
  customerPortal,
  certValidation,
];
