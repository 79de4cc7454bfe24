import type { Tile } from '../core/tile';

const ROWS: [id: string, title: string, icon: string, description: string][] = [
  ['browser-tools', 'Browser Tools', 'wrench', 'What this browser is, and what it allows.'],
  ['harviewer', 'HAR Viewer', 'waterfall', 'A waterfall and findings from a saved page load.'],
  ['netlog', 'NetLog Viewer', 'network', "Requests, DNS and sockets from Chrome's network log."],
  ['trace', 'Trace Viewer', 'flame', 'A flame chart of where the time went.'],
  ['tls-analyzer', 'TLS Analyzer', 'lock', 'Certificates, chains and signs of interception.'],
  ['url-lookup', 'URL Lookup', 'search', 'Takes an address apart and flags lookalikes.'],
  ['digexp', 'Digital Experience', 'gauge', 'Latency, throughput and page-load percentiles.'],
  ['cartographer', 'Cartographer', 'map', 'A map of the portal, and of who loads whom.'],
  ['config-generator', 'Config Generator', 'sliders', 'Browser policy files from a few choices.'],
  ['demo-link-generator', 'Demo Link Generator', 'link', 'Links that open on the right screen.'],
  ['scenario-builder', 'Scenario Builder', 'blocks', 'Put a show together without writing YAML.'],
  ['demo-controller', 'Demo Controller', 'presentation', 'Run a show from a second screen.'],
  ['tech-demo-setup', 'Tech Demo Setup', 'checklist', 'Checks to make before the room fills.'],
  ['test-anthropic', 'AI Connector Test', 'plug', 'Tries the connection to an AI service.'],
  ['attack-analytics', 'Attack Analytics', 'chart', 'Recorded verdicts over time.'],
];

export const toolPath = (id: string): string =>
  `/${id === 'attack-analytics' ? 'analytics' : 'tools'}/${id}`;

/** Each is `web/tools/<id>/page.tsx`. */
export const TOOLS: readonly Tile[] = ROWS.map(([id, title, icon, description]) => ({
  id,
  title,
  icon,
  description,
  group: 'tool-time',
  route: toolPath(id),
}));
