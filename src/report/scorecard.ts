import { CHECKS, checkOf } from '../catalog/checks';
import type { Branding } from '../core/api';
import type { Assessment } from '../core/assessment';
import { count } from '../core/text';
import type { Verdict } from '../core/verdict';
import { compareAssessments } from './comparison';
import { badge, longDate, reportDocument } from './document';
import { markup, type Markup } from './markup';
import { EXCLUSIONS, areasOf, exclusionOf, scoreOf, type Row } from './score';
import styles from './scorecard.css?raw';

export type Customer = Pick<Branding, 'companyName'> & Partial<Branding>;

const counts = (verdict: Verdict): boolean => !exclusionOf(verdict);
const titles = (verdicts: Verdict[]): Markup =>
  markup`<ul class="titles">${verdicts.map(({ lab }) => markup`<li>${checkOf(lab).title}</li>`)}</ul>`;

function bar(verdicts: Verdict[]): Markup {
  const { blocked, counted } = scoreOf(verdicts);
  return markup`<span class="bar${counted === 0 && ' empty'}"><i style="width:${Math.round((100 * blocked) / (counted || 1))}%"></i></span>`;
}

function heading(title: string, customer?: Customer): Markup {
  const svg = customer?.logoSvgLight ?? customer?.logoSvgDark;
  // As an image, a logo can run and fetch nothing.
  const logo = svg
    ? markup`<img class="logo${!customer?.logoSvgLight && ' on-dark'}" alt="" src="data:image/svg+xml,${encodeURIComponent(svg)}">`
    : undefined;
  return markup`<header class="masthead"><div>${customer && markup`<p class="customer">Prepared for ${customer.companyName}</p>`}<h1>${title}</h1></div>${logo}</header>`;
}

function scoreCard({ label, browser, startedAt, verdicts, defence }: Assessment): Markup {
  const { blocked, counted } = scoreOf(verdicts);
  return markup`<div class="score"><h3>${label}</h3>
<p><strong>${blocked}</strong> of ${count(counted, 'attempt')} stopped</p>${bar(verdicts)}
<small>${label !== browser && `${browser} · `}${longDate(startedAt)}${defence === true && " · with the sites' own fixes on"}</small></div>`;
}

function whatChanged(first: Assessment, second: Assessment): Markup {
  const { changed, warnings } = compareAssessments(first, second);
  const decided = changed.filter(({ from, to }) => counts(from) && counts(to)).map(({ to }) => to);
  const [gained, lost] = (['blocked', 'exposed'] as const).map((wanted) =>
    decided.filter(({ outcome }) => outcome === wanted),
  );
  const finding = (verdicts: Verdict[] = [], one: Assessment, other: Assessment): Markup | false =>
    verdicts.length > 0 &&
    markup`<h3>${one.label} stopped ${count(verdicts.length, 'attempt')} that ${other.label} let through</h3>${titles(verdicts)}`;
  return markup`${warnings.map((warning) => markup`<p class="warning">${warning}</p>`)}
${decided.length === 0 && markup`<h3>Wherever both browsers gave a result that counts, it was the same.</h3>`}${finding(gained, second, first)}${finding(lost, first, second)}`;
}

function summary(assessments: Assessment[]): Markup {
  const [first, second] = assessments;
  const latest = second ?? first;
  const having = (outcome: Verdict['outcome']): Verdict[] =>
    latest?.verdicts.filter((verdict) => counts(verdict) && verdict.outcome === outcome) ?? [];
  const [stopped, exposed] = [having('blocked'), having('exposed')];
  return markup`<h2>Summary</h2>
<p>Harmless copies of real attacks and data leaks were tried in ${second ? 'two browsers' : 'this browser'}. The score counts those that a browser can stop, and that gave a clear result.</p>
<div class="scores">${assessments.map(scoreCard)}</div>
${first && second ? whatChanged(first, second) : stopped.length > 0 && markup`<h3>What it stopped</h3>${titles(stopped)}`}
${exposed.length > 0 && markup`<h3>What ${second ? `${second.label} ` : 'it '}let through</h3>${titles(exposed)}`}`;
}

function byArea(assessments: Assessment[]): Markup {
  const cell = (rows: Row[], side: number): Markup => {
    const verdicts = rows.flatMap((row) => row.verdicts[side] ?? []);
    const { blocked, counted } = scoreOf(verdicts);
    return markup`<td><span class="tally">${bar(verdicts)}${counted > 0 ? `${blocked} of ${counted}` : 'not scored'}</span></td>`;
  };
  return markup`<h2>Stopped, by area</h2><table class="areas"><thead><tr><th>Area</th>${assessments.map(({ label }) => markup`<th>${label}</th>`)}</tr></thead>
<tbody>${areasOf(assessments).map(({ area, rows }) => markup`<tr><td>${area}</td>${assessments.map((_each, side) => cell(rows, side))}</tr>`)}</tbody></table>`;
}

function evidence(assessments: Assessment[]): Markup {
  const cell = (verdict?: Verdict): Markup => {
    const exclusion = verdict && exclusionOf(verdict);
    const note =
      exclusion &&
      exclusion !== 'inconclusive' &&
      markup`<p class="soft">Not scored: ${EXCLUSIONS[exclusion]}.</p>`;
    return verdict
      ? markup`<td>${badge(verdict)}<p>${verdict.evidence}</p>${note}</td>`
      : markup`<td class="soft">Not run</td>`;
  };
  const tables = areasOf(assessments).map(
    ({ area, rows }) =>
      markup`<table class="evidence"><thead><tr><th>${area}</th>${assessments.map(({ label }) => markup`<th>${label}</th>`)}</tr></thead><tbody>${rows.map(
        ({ check, verdicts }) =>
          markup`<tr><td><b>${check.title}</b><p class="soft">${check.description}</p></td>${verdicts.map(cell)}</tr>`,
      )}</tbody></table>\n`,
  );
  return markup`<h2>Evidence</h2>${tables}`;
}

function notTested(assessments: Assessment[]): Markup {
  const sides = assessments.map(({ label, verdicts }) => {
    const skipped = CHECKS.filter(({ id }) => !verdicts.some(({ lab }) => lab === id)).map(
      ({ title }) => title,
    );
    const gaps = (['inconclusive', 'staged', 'modelled'] as const).map(
      (kind): [string, string[]] => [
        EXCLUSIONS[kind],
        verdicts
          .filter((verdict) => exclusionOf(verdict) === kind)
          .map(({ lab }) => checkOf(lab).title),
      ],
    );
    const rows = [['not run', skipped] as const, ...gaps].filter(([, names]) => names.length > 0);
    return (
      rows.length > 0 &&
      markup`<h3>${label}</h3><dl class="gaps">${rows.map(([why, names]) => markup`<dt>${why}</dt><dd>${names.join(', ')}</dd>`)}</dl>`
    );
  });
  return markup`<h2>What was not tested</h2>
<p>No real malware, exploit or website was used. A protection that works by reputation or by signature has nothing to recognise in these toy sites, and acts only if a policy names them. Where the evidence is that the browser refused to contact the outsider, it shows that the policy stops that site, not that the browser would recognise the same attack from another. Flaws in the browser itself, and the rest of the device, were not tested.</p>${sides}`;
}

/** One assessment, or two side by side. */
export function scorecardReport(assessments: Assessment[], customer?: Customer): string {
  const title =
    assessments.length > 1 ? 'Browser security comparison' : 'Browser security assessment';
  const parts = [
    heading(title, customer),
    summary(assessments),
    byArea(assessments),
    notTested(assessments),
    evidence(assessments),
  ];
  return reportDocument(
    [customer?.companyName, title].filter(Boolean).join(': '),
    parts,
    ['measured', 'confirmed', 'modelled'],
    styles,
  );
}
