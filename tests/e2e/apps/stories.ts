/**
 * Each app's story: its sensitive record on `leakFrom` is pasted into the toy chat, and the `edit`
 * steps make `text` show on another screen, `shownOn`.
 */
export const STORIES = {
  bank: {
    leakFrom: '/demo/bank',
    edit: [
      { click: { role: 'button', name: 'Transfer', within: 'Banking' } },
      { type: { into: 'Amount', text: '75' } },
      { type: { into: 'Memo', text: 'Zebra' } },
      { click: 'Review transfer' },
      { click: 'Confirm transfer' },
      { click: 'Overview' },
    ],
    shownOn: '/demo/bank',
    text: 'Zebra',
  },
  'call-center': {
    leakFrom: '/demo/call-center/customer/C-20001',
    edit: [
      { open: '/demo/call-center' },
      { click: 'Answer' },
      { click: 'End call' },
      { select: { in: 'Disposition', option: 'Escalated' } },
      { type: { into: 'Call notes', text: 'Zebra' } },
      { click: 'Save wrap-up' },
    ],
    shownOn: '/demo/call-center/customer/C-20001',
    text: 'Zebra',
  },
  'cert-validation': {
    leakFrom: '/demo/cert-validation',
    edit: [{ click: 'Expired' }, { expect: { text: 'Clear list' } }],
    shownOn: '/demo/cert-validation',
    text: 'payroll.larkfield.example',
  },
  crm: {
    leakFrom: '/demo/crm/account/A-1001',
    edit: [
      { open: '/demo/crm/account/A-1001' },
      { click: 'New Task' },
      { type: { into: 'Subject', text: 'Zebra' } },
      { click: 'Save' },
    ],
    shownOn: '/demo/crm/tasks',
    text: 'Zebra',
  },
  'customer-portal': {
    leakFrom: '/demo/customer-portal',
    edit: [
      { click: { role: 'button', name: 'Tickets' } },
      { click: 'New ticket' },
      { type: { into: 'Subject', text: 'Zebra' } },
      { select: { in: 'Topic', option: 'Billing' } },
      { type: { into: 'Description', text: 'Stripes' } },
      { click: 'Submit ticket' },
      { click: 'Overview' },
    ],
    shownOn: '/demo/customer-portal',
    text: 'Zebra',
  },
  ecommerce: {
    leakFrom: '/demo/ecommerce/customers',
    edit: [
      { open: '/demo/ecommerce/orders?id=4820' },
      { type: { into: 'Leave a comment', text: 'Zebra' } },
      { click: 'Post' },
    ],
    shownOn: '/demo/ecommerce/fulfillment',
    text: 'Zebra',
  },
  finance: {
    leakFrom: '/demo/finance/portfolio',
    edit: [{ open: '/demo/finance/orders' }, { click: 'Send order' }],
    shownOn: '/demo/finance/executions',
    text: 'ORD-4115',
  },
  healthcare: {
    leakFrom: '/demo/healthcare/chart-review',
    edit: [
      { open: '/demo/healthcare/orders' },
      { click: 'Add Azithromycin' },
      { click: 'Sign orders' },
    ],
    shownOn: '/demo/healthcare/medications',
    text: 'Azithromycin',
  },
  insurance: {
    leakFrom: '/demo/insurance/claims',
    edit: [
      { open: '/demo/insurance/claims' },
      { click: 'New Activity' },
      { type: { into: 'Subject', text: 'Zebra' } },
      { click: 'Save' },
    ],
    shownOn: '/demo/insurance/dashboard',
    text: 'Zebra',
  },
  intranet: {
    leakFrom: '/demo/intranet/employee/E-1012',
    edit: [
      { open: '/demo/intranet/meeting-rooms' },
      { click: 'Book Estuary at 9:00 AM' },
      { type: { into: 'Meeting title', text: 'Zebra' } },
      { click: 'Confirm booking' },
    ],
    shownOn: '/demo/intranet',
    text: 'Zebra',
  },
  legal: {
    leakFrom: '/demo/legal/cases',
    edit: [
      { open: '/demo/legal/cases' },
      { click: 'Add filing' },
      { type: { into: 'Description', text: 'Zebra' } },
      { click: 'Enter on docket' },
    ],
    shownOn: '/demo/legal/dashboard',
    text: 'Zebra',
  },
  lms: {
    leakFrom: '/demo/lms/student/S-1001',
    edit: [
      { open: '/demo/lms/course/ENVS-210' },
      { click: 'Add to Heat Islands' },
      { type: { into: 'Assignment name', text: 'Zebra' } },
      { click: 'Save' },
    ],
    shownOn: '/demo/lms/gradebook',
    text: 'Zebra',
  },
  manufacturing: {
    leakFrom: '/demo/manufacturing/services',
    edit: [{ open: '/demo/manufacturing/services' }, { click: 'Order Q-24118' }],
    shownOn: '/demo/manufacturing',
    text: 'Due to ship',
  },
  pharma: {
    leakFrom: '/demo/pharma/trials/HLV-301/patients',
    edit: [
      { open: '/demo/pharma/trials/HLV-301/patients' },
      { click: '101-001 Week 8: Due' },
      { type: { into: 'Reason for change', text: 'Zebra' } },
      { type: { into: 'Signer name', text: 'Petra Rosen' } },
      { click: 'Sign and save' },
    ],
    shownOn: '/demo/pharma/audit-logs',
    text: 'Zebra',
  },
};
