import { isLoose, listIn, numberIn, objectIn, textIn, type Loose } from '../loose';
import { urlIn } from './read';

/** Of a body or a message. More would stall the page that shows it. */
const MOST_SHOWN = 200_000;
const MOST_MESSAGES = 2000;

export type Pair = [name: string, value: string];
export interface Body {
  mediaType: string;
  text?: string;
  /** A `data:` URL. */ picture?: string;
  note?: string;
}
export interface Side {
  version: string;
  headers: Pair[];
  cookies: Pair[];
  body?: Body;
}
export interface HarDetail {
  url: string;
  startedAt: string;
  statusText: string;
  serverAddress: string;
  query: Pair[];
  request: Side;
  response: Side;
  messages: { sent: boolean; seconds?: number; binary: boolean; data: string }[];
  moreMessages: number;
}

/** The format wants a list of names and values. Some programs write an object. */
function pairsIn(value: unknown): Pair[] {
  if (isLoose(value))
    return Object.entries(value).map(([name, each]) => [
      name,
      textIn(isLoose(each) ? each.value : each),
    ]);
  return listIn(value)
    .filter(isLoose)
    .map((pair) => [textIn(pair.name), textIn(pair.value ?? pair.fileName)]);
}

export function headerIn(side: unknown, name: string): string | undefined {
  return pairsIn(objectIn(side).headers).find(([each]) => each.toLowerCase() === name)?.[1];
}

/** Undefined unless it is base64 of UTF-8 text. */
export function textOfBase64(encoded: string): string | undefined {
  try {
    const binary = atob(encoded);
    const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function indented(text: string): string {
  try {
    // Parsing would round a long number.
    return /^\s*[[{]/.test(text) && !/\d{16}/.test(text)
      ? JSON.stringify(JSON.parse(text), null, 2)
      : text;
  } catch {
    return text;
  }
}

function bodyOf(content: Loose): Body {
  const [mediaType, stored] = [textIn(content.mimeType), textIn(content.text)];
  const fields = pairsIn(content.params)
    .map((pair) => pair.join('='))
    .join('\n');
  const elsewhere = textIn(content._file ?? content._sha1);
  if (!stored && !fields)
    return {
      mediaType,
      note: elsewhere
        ? `The body is not included: it was saved apart, as ${elsewhere}.`
        : numberIn(content.size) === 0
          ? 'The body is empty.'
          : 'The body is not included.',
    };
  const isBase64 = content.encoding === 'base64';
  // Never an SVG, which is shown as its source.
  const raster = /^image\/(png|jpeg|gif|webp|avif|x-icon)\b/i.exec(mediaType)?.[0];
  if (isBase64 && raster) return { mediaType, picture: `data:${raster};base64,${stored}` };
  const text = isBase64 ? textOfBase64(stored) : stored || fields;
  if (text === undefined) return { mediaType, note: 'The body is binary.' };
  return text.length > MOST_SHOWN
    ? {
        mediaType,
        text: text.slice(0, MOST_SHOWN),
        note: 'The first 200,000 characters are shown.',
      }
    : { mediaType, text: indented(text) };
}

function sideOf(side: Loose, content: unknown): Side {
  const body = isLoose(content) ? bodyOf(content) : undefined;
  return {
    version: textIn(side.httpVersion),
    headers: pairsIn(side.headers),
    cookies: pairsIn(side.cookies),
    body,
  };
}

export function detailOf(entry: Loose): HarDetail {
  const [request, response] = [objectIn(entry.request), objectIn(entry.response)];
  const url = textIn(request.url).slice(0, MOST_SHOWN);
  const messages = listIn(entry._webSocketMessages).filter(isLoose);
  const began = numberIn(messages[0]?.time) ?? 0;
  return {
    url,
    startedAt: textIn(entry.startedDateTime),
    statusText: textIn(response.statusText),
    serverAddress: textIn(entry.serverIPAddress),
    query: [...(urlIn(url, 'http://relative')?.searchParams ?? [])],
    request: sideOf(request, request.postData),
    response: sideOf(response, response.content),
    messages: messages.slice(0, MOST_MESSAGES).map(({ type, time, opcode, data }) => ({
      sent: type === 'send',
      seconds: (numberIn(time) ?? began) - began,
      binary: opcode === 2,
      data: textIn(data).slice(0, 2000),
    })),
    moreMessages: Math.max(0, messages.length - MOST_MESSAGES),
  };
}
