import { ruling, type Basis, type Verdict } from '../core/verdict';
import { Markup, markup } from './markup';
import styles from './report.css?raw';

const BASES: Record<Basis, string> = {
  measured: 'A server, or the stage itself, saw what happened.',
  confirmed: 'No page could see it, so a person said what happened.',
  modelled: 'A walk-through of a model. It says nothing about the browser, and is not counted.',
  simulated: 'A scripted story. It says nothing about the browser, and is not counted.',
};

export function badge(verdict: Verdict): Markup {
  return markup`<span class="ruling ${verdict.outcome}">${ruling(verdict)}</span> ${verdict.outcome !== 'inconclusive' && markup` <small>${verdict.basis}</small>`}`;
}

/** With its zone, since a report is sent on to readers elsewhere. */
export function longDate(moment: number | string): string {
  return new Date(moment).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

/** One file that needs nothing else, and runs no script. */
export function reportDocument(
  title: string,
  content: Markup[],
  bases: Basis[],
  moreStyles = '',
): string {
  const legend = bases.map((basis) => markup`<dt>${basis}</dt><dd>${BASES[basis]}</dd>`);
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title><style>${new Markup(styles + moreStyles)}</style></head>
<body><main>${content}</main>
<footer><p>Every record, person and site in this report is made up. The attacks ran between toy sites on the presenter's machine.</p><dl>${legend}</dl></footer>
</body></html>
`.text;
}
