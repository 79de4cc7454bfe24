// Finding secrets in text of any kind: a URL, a form, a page, a script, a block of headers.

export const REDACTED = 'REDACTED';

const SECRET_WORDS =
  /\b(\w*token|\w*secret|pass(word|wd|code|phrase)?|pwd|pin|otp|(api|access|private|secret|subscription|auth|session|app|client|license) ?key|auth|authorization|\w*sess(ion)? ?id|session|sid|[cx]srf\w*|jwt|bearer|credentials?|signature|sig|saml ?(response|request|art)|assertion|cookie|code verifier|(auth|authorization|device) code)s?\b/;
/** A name that is about a secret, and holds none. */
const ABOUT_A_SECRET =
  /\b(type|expires?|expiry|endpoint|url|uri|enabled|required|count|max|length|algorithm|method|access control)\b/;
/** In a URL or a form these are sign-in secrets too. */
const SECRET_PARAMETERS = /^(code|key|state|nonce|ticket)$/i;

const verdicts = new Map<string, boolean>();

export function isSecretName(name: string): boolean {
  let verdict = verdicts.get(name);
  if (verdict === undefined) {
    const words = name
      .slice(0, 200)
      .replace(/%[\da-f]{2}|[\W_]/gi, ' ')
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase();
    verdict = SECRET_WORDS.test(words) && !ABOUT_A_SECRET.test(words);
    if (verdicts.size < 10_000) verdicts.set(name, verdict);
  }
  return verdict;
}

export const isSecretParameter = (name: string): boolean =>
  SECRET_PARAMETERS.test(name) || isSecretName(name);

/** Takes a secret and what kind it is, and gives what stands in its place. */
export type Hide = (secret: string, kind: string) => string;

const KNOWN_SHAPES =
  /\b(eyJ[\w-]{8,}\.[\w-]{4,}(?:\.[\w-]*){1,3}|(?:AKIA|ASIA)[A-Z\d]{16}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}|[sr]k[-_](?:live|test|ant|proj)[-_][\w-]{12,}|sk-\w{32,}|xox[a-z]-[\w-]{10,}|AIza[\w-]{35}|ya29\.[\w-]{20,})/g;

export function hideHeader(name: string, value: string, hide: Hide): string | undefined {
  const cookie = (pair: string): string => {
    const start = pair.indexOf('=') + 1;
    return start < pair.length ? pair.slice(0, start) + hide(pair.slice(start), 'cookie') : pair;
  };
  // Firefox joins several Set-Cookie headers with line breaks, and some proxies with commas.
  if (/^set-cookie2?$/i.test(name))
    return value.replace(
      /(^|\n|,\s*(?=[\w.-]+=))([^;\n]+)/g,
      (_all, before: string, pair: string) => before + cookie(pair),
    );
  if (/^cookie2?$/i.test(name)) return value.split(';').map(cookie).join(';');
  if (!isSecretName(name)) return undefined;
  return value.replace(
    /^((?:Basic|Bearer|Digest|Negotiate|NTLM|Token) +)?(.+)$/is,
    (_all, scheme: string = '', secret: string) =>
      scheme + hide(secret, /authorization/i.test(name) ? 'authorization' : 'token'),
  );
}

function decoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

/** A parameter may hold a whole encoded URL or JSON document, with secrets of its own. */
function hideParameter(
  name: string,
  value: string,
  hide: Hide,
  within: (text: string) => string,
): string {
  if (isSecretParameter(name)) return hide(value, 'token');
  const inner = value.includes('%') ? decoded(value) : value;
  if (inner === value && !value.includes('=')) return value;
  const cleaned = within(inner);
  return cleaned === inner ? value : inner === value ? cleaned : encodeURIComponent(cleaned);
}

/** `within` cleans text that was found encoded inside this text. Every pattern has a bound, so none can stall. */
export function hideInText(text: string, hide: Hide, within: (text: string) => string): string {
  const ifSecret = (all: string, before: string, name: string, value: string): string =>
    isSecretName(name) ? before + hide(value, 'token') : all;
  return (
    text
      .replace(
        /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)([^-]+)/g,
        (_all, before: string, key: string) => before + hide(key, 'private key'),
      )
      .replace(
        /^([\w-]{1,60})(: +)([^\r\n]+)/gm,
        (all, name: string, gap: string, value: string) => {
          const hidden = hideHeader(name, value, hide);
          return hidden === undefined ? all : name + gap + hidden;
        },
      )
      .replace(
        /(:\/\/)([^\s/@?#"'<>]{1,500})(?=@)/g,
        (_all, before: string, user: string) => before + hide(user, 'password'),
      )
      .replace(
        /(?<=^|[?&#;])([\w.[\]%-]{1,100})=([^&#\s"'<>]+)/g,
        (_all, name: string, value: string) =>
          `${name}=${hideParameter(name, value, hide, within)}`,
      )
      // A field of a multipart form, an XML element, and a quoted value in a script or in broken JSON.
      .replace(
        /(\bname="([^"\r\n]{1,100})"\r?\n(?:[^\r\n]{1,200}\r?\n){0,3}\r?\n)([^\r\n]+)/g,
        ifSecret,
      )
      .replace(
        /(<([\w:.-]{1,100})(?: [^<>]{0,300})?>(?:<!\[CDATA\[)?)([^<\]]+)(?=(?:\]\]>)?<\/)/g,
        ifSecret,
      )
      .replace(
        /(\b([\w-]{1,60})\\{0,3}["']?\s{0,3}[:=]\s{0,3}\\{0,3}["'])([^"'\\\r\n]{4,4000})/g,
        ifSecret,
      )
      .replace(/<(?:input|meta)\b[^<>]{0,4000}>/gi, (tag) =>
        isSecretParameter(/\b(?:name|id)=["']?([^"'\s>]+)/i.exec(tag)?.[1] ?? '')
          ? tag.replace(
              /(\b(?:value|content)=["']?)([^"'\s>]+)/i,
              (_all, before: string, value: string) => before + hide(value, 'token'),
            )
          : tag,
      )
      .replace(
        /(\bBearer +)([\w.~+/=-]{12,})/g,
        (_all, before: string, token: string) => before + hide(token, 'token'),
      )
      .replace(KNOWN_SHAPES, (token) => hide(token, 'token'))
  );
}
