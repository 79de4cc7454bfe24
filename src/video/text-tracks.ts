import { printable } from '../core/text';
import { VIDEO } from '../core/video';

/** Text that holds from one frame until just before another. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

/** One text at a time, such as the caption. */
export class Track {
  readonly #changes: { text: string; start: number }[] = [];

  /** Text that is already showing goes on as it is. */
  show(text: string, frame: number): void {
    if (this.#changes.at(-1)?.start === frame) this.#changes.pop();
    if (this.#changes.at(-1)?.text !== text) this.begin(text, frame);
  }

  begin(text: string, frame: number): void {
    this.#changes.push({ text, start: frame });
  }

  spans(end: number): Span[] {
    return this.#changes
      .map((change, index) => ({
        ...change,
        end: Math.min(this.#changes[index + 1]?.start ?? end, end),
      }))
      .filter((span) => span.text.trim() && span.start < span.end);
  }
}

const timestamp = (frame: number): string =>
  new Date(Math.round((frame * 1000) / VIDEO.fps)).toISOString().slice(11, -1);

/** An empty line would end the cue. Escaping ">" also takes care of "-->". */
function cueText(text: string): string {
  return printable(text.trim().replace(/\s*[\r\n]\s*/g, '\n'))
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

export function webVtt(titles: Span[], captions: Span[]): string {
  const cues = [
    ...titles.map((span, index) => ({ ...span, id: `title-${index + 1}`, settings: ' line:0' })),
    ...captions.map((span, index) => ({ ...span, id: `caption-${index + 1}`, settings: '' })),
  ]
    .sort((a, b) => a.start - b.start)
    .map(
      ({ id, start, end, settings, text }) =>
        `${id}\n${timestamp(start)} --> ${timestamp(end)}${settings}\n${cueText(text)}\n`,
    );
  return ['WEBVTT\n', ...cues].join('\n');
}

/** ffmpeg takes even an escaped backslash at the end of a line to continue it, hence the space. */
const metadataText = (text: string): string =>
  printable(text.replace(/\s+/g, ' '))
    .replace(/[=;#\\]/g, '\\$&')
    .replace(/\\$/, '\\ ');

export function ffmetadata(title: string, chapters: Span[]): string {
  return [
    `;FFMETADATA1\ntitle=${metadataText(title)}\n`,
    ...chapters.map(
      ({ text, start, end }) =>
        `[CHAPTER]\nTIMEBASE=1/${VIDEO.fps}\nSTART=${start}\nEND=${end}\ntitle=${metadataText(text)}\n`,
    ),
  ].join('');
}
