import type { LabManifest } from '../core/lab';
import { aiPromptInjection } from '../labs/ai-prompt-injection/lab';
import { apiAbuse } from '../labs/api-abuse/lab';
import { businessLogic } from '../labs/business-logic/lab';
import { clickjacking } from '../labs/clickjacking/lab';
import { clipboardAbuse } from '../labs/clipboard-abuse/lab';
import { corsDemo } from '../labs/cors-demo/lab';
import { csrfAttack } from '../labs/csrf-attack/lab';
import { deviceMotion } from '../labs/device-motion/lab';
import { domClobbering } from '../labs/dom-clobbering/lab';
import { dragDropLeakDemo } from '../labs/drag-drop-leak-demo/lab';
import { driveByDemo } from '../labs/drive-by-demo/lab';
import { fakehub } from '../labs/fakehub/lab';
import { fakeo365 } from '../labs/fakeo365/lab';
import { fingerprinting } from '../labs/fingerprinting/lab';
import { formjacking } from '../labs/formjacking/lab';
import { gatewayEvasion } from '../labs/gateway-evasion/lab';
import { geolocationAbuse } from '../labs/geolocation-abuse/lab';
import { lbiDemo } from '../labs/lbi-demo/lab';
import { mitbDemo } from '../labs/mitb-demo/lab';
import { mixedContent } from '../labs/mixed-content/lab';
import { multiStageAttack } from '../labs/multi-stage-attack/lab';
import { notificationAbuse } from '../labs/notification-abuse/lab';
import { oauthTokenLeak } from '../labs/oauth-token-leak/lab';
import { pastejacking } from '../labs/pastejacking/lab';
import { phishing } from '../labs/phishing/lab';
import { postmessageDemo } from '../labs/postmessage-demo/lab';
import { privilegeEscalation } from '../labs/privilege-escalation/lab';
import { prototypePollution } from '../labs/prototype-pollution/lab';
import { redosDemo } from '../labs/redos-demo/lab';
import { sessionAttack } from '../labs/session-attack/lab';
import { spectreDemo } from '../labs/spectre-demo/lab';
import { sqlInjection } from '../labs/sql-injection/lab';
import { supplyChain } from '../labs/supply-chain/lab';
import { supplyChainAttack } from '../labs/supply-chain-attack/lab';
import { svgUploadXss } from '../labs/svg-upload-xss/lab';
import { swDemo } from '../labs/sw-demo/lab';
import { tabnabbingDemo } from '../labs/tabnabbing-demo/lab';
import { webrtcLeak } from '../labs/webrtc-leak/lab';
import { websocketDemo } from '../labs/websocket-demo/lab';
import { xssReflected } from '../labs/xss-reflected/lab';
import { zeroDay } from '../labs/zero-day/lab';
import { zeroDaySimulator } from '../labs/zero-day-simulator/lab';

export const LABS: readonly LabManifest[] = [
  xssReflected,
  formjacking,
  clickjacking,
  phishing,
  driveByDemo,
  pastejacking,
  tabnabbingDemo,
  lbiDemo,
  fakehub,
  fakeo365,
  apiAbuse,
  fingerprinting,
  clipboardAbuse,
  notificationAbuse,
  geolocationAbuse,
  deviceMotion,
  webrtcLeak,
  postmessageDemo,
  dragDropLeakDemo,
  sqlInjection,
  corsDemo,
  prototypePollution,
  domClobbering,
  svgUploadXss,
  csrfAttack,
  sessionAttack,
  mitbDemo,
  swDemo,
  mixedContent,
  websocketDemo,
  gatewayEvasion,
  oauthTokenLeak,
  redosDemo,
  spectreDemo,
  multiStageAttack,
  businessLogic,
  privilegeEscalation,
  supplyChain,
  supplyChainAttack,
  zeroDay,
  zeroDaySimulator,
  aiPromptInjection,
];

export function findLab(id: string): LabManifest | undefined {
  return LABS.find((lab) => lab.id === id);
}

/** Whether it needs real input, which opening a window also does. */
export function needsHands(lab?: LabManifest): boolean {
  return Boolean(lab?.needsClick ?? lab?.ownTab);
}

export function labPath(id: string): string {
  return `/secdemo/${id}`;
}
