import type { LabManifest, SiteRole } from '../core/lab';
import type { Observation, SavedFile } from '../core/run';
import { DISRUPTION } from '../core/stage';

// What a stage's sight of the network and of downloads means for a run.

/** Refusals by the browser itself. The other ERR_BLOCKED_BY_* codes come from a site's headers. */
const BROWSER_REFUSAL = /ERR_BLOCKED_BY_(CLIENT|ADMINISTRATOR)/;
const NO_NETWORK =
  /ERR_(NAME_|CONNECTION_|ADDRESS_|PROXY_|TUNNEL_|TIMED_OUT|EMPTY_RESPONSE|CERT_|SSL_)/;

export interface FailedRequest {
  site: SiteRole;
  host: string;
  isProbe: boolean;
  error?: string;
  /** What the browser showed instead. */
  blockPage?: string;
}

export function ofFailedRequest(
  { site, host, isProbe, error = '', blockPage }: FailedRequest,
  lab?: Pick<LabManifest, 'outsider'>,
): Observation[] {
  const code = error.replace('net::', '');
  if (DISRUPTION.test(code))
    return [
      {
        kind: 'disrupted',
        text: `The network changed or the machine slept, which cut off a request to ${host} (${code}).`,
      },
    ];
  if (code === 'ERR_BLOCKED_BY_RESPONSE')
    return [
      {
        kind: 'fault',
        text: `A header such as X-Frame-Options kept the browser from showing ${host}. A proxy or a policy may have added it.`,
      },
    ];
  const refused = blockPage !== undefined || BROWSER_REFUSAL.test(code);
  if (!refused && !NO_NETWORK.test(code)) return [];
  const diversion =
    blockPage && `The browser put up its own page, ${blockPage}, in place of ${host}.`;
  const refusal = diversion ?? `The browser refused to contact ${host} (${code}).`;
  const cause: Observation =
    refused && site === lab?.outsider
      ? { kind: 'refused', text: refusal }
      : // The name was never the trouble, but a lab that has no outsider is not stopped by this.
        refused && isProbe && site !== 'control'
        ? { kind: 'reachable', text: refusal }
        : { kind: 'fault', text: diversion ?? `A request to ${host} failed with ${code}.` };
  return isProbe
    ? [cause]
    : [cause, { kind: 'unreached', text: 'A request that the attack needs never arrived.' }];
}

export function ofDownload({ name, text, failure, doubt }: SavedFile, marker: string): Observation {
  if (doubt) return { kind: 'unable', text: doubt };
  if (text?.includes(marker))
    return { kind: 'exposed', text: `The browser saved ${name}, with the marker in it.` };
  return {
    kind: 'withheld',
    text: failure
      ? `The browser stopped the download of ${name} (${failure}).`
      : `The browser changed ${name}, and the marker is not in it.`,
  };
}
