import type { GroupId, IconName } from '../core/tile';

export interface Group {
  id: GroupId;
  icon: IconName;
  title: string;
  description: string;
  openByDefault?: boolean;
  needsConnector?: boolean;
}

export const GROUPS: readonly Group[] = [
  {
    id: 'demo-time',
    icon: 'presentation',
    title: 'Demo Time',
    description: 'Business apps full of made-up data worth protecting',
    openByDefault: true,
  },
  {
    id: 'tool-time',
    icon: 'wrench',
    title: 'ToolTime',
    description: 'Analysis and set-up tools',
    openByDefault: true,
  },
  {
    id: 'security-demos',
    icon: 'shield',
    title: 'Security Demos',
    description: 'Everyday attacks on people using the web',
  },
  {
    id: 'phishing-simulation',
    icon: 'fish',
    title: 'Phishing Simulation',
    description: 'A toy campaign and its lookalike sign-ins',
    needsConnector: true,
  },
  {
    id: 'browser-api-abuse',
    icon: 'plug',
    title: 'Browser API Abuse',
    description: 'Useful browser features, turned against the visitor',
  },
  {
    id: 'web-vulnerabilities',
    icon: 'code',
    title: 'Web Vulnerabilities',
    description: 'Flaws in how a site handles its input',
  },
  {
    id: 'session-attacks',
    icon: 'cookie',
    title: 'Session Attacks',
    description: 'Acting as someone who is already signed in',
  },
  {
    id: 'browser-security',
    icon: 'tabs',
    title: 'Browser Security',
    description: "The limits of the browser's built-in guards",
  },
  {
    id: 'network-security',
    icon: 'network',
    title: 'Network Security',
    description: 'What slips past a gateway',
  },
  {
    id: 'authentication',
    icon: 'key',
    title: 'Authentication',
    description: 'Sign-in flows that hand over too much',
  },
  {
    id: 'dos-attacks',
    icon: 'gauge',
    title: 'DoS Attacks',
    description: 'Small inputs with a large cost',
  },
  {
    id: 'hardware-attacks',
    icon: 'cpu',
    title: 'Hardware Attacks',
    description: 'Leaks from below the software',
  },
  {
    id: 'advanced-scenarios',
    icon: 'layers',
    title: 'Advanced Attack Scenarios',
    description: 'Chains, supply lines and unknown flaws',
  },
  {
    id: 'ai-security',
    icon: 'bot',
    title: 'AI & LLM Security',
    description: 'Assistants that obey the page instead of you',
  },
];
