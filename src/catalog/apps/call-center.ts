import type { App } from '../app';

export const callCenter: App = {
  id: 'call-center',
  title: 'Call Center',
  description: 'A softphone, caller checks and a knowledge base.',
  icon: 'headset',
  screens: [
    { path: '', title: 'Agent Desktop', file: 'home' },
    { path: 'customer/:customerId', title: 'Customer', file: 'customer' },
    { path: 'team-lead', title: 'Wallboard' },
    { path: 'agent/:agentId', title: 'Agent Scorecard', file: 'agent' },
    { path: 'all-customers', title: 'Customers' },
    { path: 'kb', title: 'Knowledge Base' },
    { path: 'kb/account-access', title: 'Restore Account Access', file: 'article' },
    { path: 'kb/vpn-troubleshooting', title: 'Troubleshoot the VPN', file: 'article' },
    { path: 'kb/file-upload', title: 'Fix a Failed Upload', file: 'article' },
    { path: 'kb/upgrading-account', title: 'Upgrade an Account', file: 'article' },
    { path: 'kb/password-security', title: 'Password Security', file: 'article' },
    { path: 'kb/invoices', title: 'Explain an Invoice', file: 'article' },
    { path: 'kb/payment-methods', title: 'Payment Methods', file: 'article' },
    { path: 'kb/new-features', title: 'New Features', file: 'article' },
  ],
};
