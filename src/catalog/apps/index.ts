import type { App } from '../app';
import { healthcare } from './healthcare';

const planned = (id: string, title: string, icon: string, description: string): App => ({
  id,
  title,
  icon,
  description,
  screens: [],
});

export const APPS: readonly App[] = [
  healthcare,
  planned(
    'finance',
    'Finance Terminal',
    'candles',
    'Live quotes, charts and orders on a trading desk.',
  ),
  planned('crm', 'CRM', 'handshake', 'Accounts, contacts and a sales pipeline with its forecast.'),
  planned('bank', 'Bank', 'landmark', 'Personal accounts, transfers and statements.'),
  planned('pharma', 'Pharma CRM', 'flask', 'Clinical trials, samples and adverse-event reports.'),
  planned('insurance', 'Insurance', 'umbrella', 'Policies, claims, reserves and fraud scores.'),
  planned(
    'lms',
    'Learning Management',
    'graduation',
    'Courses, gradebooks and student transcripts.',
  ),
  planned('ecommerce', 'E-commerce', 'cart', "A merchant's orders, refunds and fulfilment."),
  planned('legal', 'Legal Practice', 'scale', 'Matters, time, billing and a trust ledger.'),
  planned('intranet', 'Intranet', 'building', 'People, payslips, chat and mail for one company.'),
  planned(
    'call-center',
    'Call Center',
    'headset',
    'A softphone, caller checks and a knowledge base.',
  ),
  planned(
    'manufacturing',
    'Manufacturing',
    'factory',
    "A supplier's public site with specs and quotes.",
  ),
  planned(
    'customer-portal',
    'Customer Portal',
    'life-buoy',
    'Tickets, invoices and usage for one customer.',
  ),
  planned(
    'cert-validation',
    'Certificate Validation',
    'badge',
    "A report on a certificate's chain and validity.",
  ),
];
