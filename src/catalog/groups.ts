import type { GroupId } from '../core/tile';

export interface Group {
  id: GroupId;
  title: string;
  description: string;
  openByDefault?: boolean;
  needsConnector?: boolean;
}

export const GROUPS: readonly Group[] = [
  {
    id: 'demo-time',
    title: 'Demo Time',
    description: 'Business apps full of made-up data worth protecting',
    openByDefault: true,
  },
  {
    id: 'tool-time',
    title: 'ToolTime',
    description: 'Analysis and set-up tools',
    openByDefault: true,
  },
  {
    id: 'security-demos',
    title: 'Security Demos',
    description: 'Everyday attacks on people using the web',
  },
  {
    id: 'phishing-simulation',
    title: 'Phishing Simulation',
    description: 'A toy campaign and its lookalike sign-ins',
    needsConnector: true,
  },
  {
    id: 'browser-api-abuse',
    title: 'Browser API Abuse',
    description: 'Useful browser features, turned against the visitor',
  },
  {
    id: 'web-vulnerabilities',
    title: 'Web Vulnerabilities',
    description: 'Flaws in how a site handles its input',
  },
  {
    id: 'session-attacks',
    title: 'Session Attacks',
    description: 'Acting as someone who is already signed in',
  },
  {
    id: 'browser-security',
    title: 'Browser Security',
    description: "The limits of the browser's built-in guards",
  },
  { id: 'network-security', title: 'Network Security', description: 'What slips past a gateway' },
  {
    id: 'authentication',
    title: 'Authentication',
    description: 'Sign-in flows that hand over too much',
  },
  { id: 'dos-attacks', title: 'DoS Attacks', description: 'Small inputs with a large cost' },
  {
    id: 'hardware-attacks',
    title: 'Hardware Attacks',
    description: 'Leaks from below the software',
  },
  {
    id: 'advanced-scenarios',
    title: 'Advanced Attack Scenarios',
    description: 'Chains, supply lines and unknown flaws',
  },
  {
    id: 'ai-security',
    title: 'AI & LLM Security',
    description: 'Assistants that obey the page instead of you',
  },
];
