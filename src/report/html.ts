import type { SceneAccount, ShowAccount, StageVerdict } from '../core/record';
import { count } from '../core/text';
import { ruling } from '../core/verdict';
import { badge, longDate, reportDocument } from './document';
import { markup, type Markup } from './markup';

/** Only real attempts count, and only the browser's own doing counts for it. */
function tally(verdicts: StageVerdict[]): string {
  const real = verdicts.filter(({ basis }) => basis === 'measured' || basis === 'confirmed');
  const parts = [
    ['exposed', 'exposed'],
    ['blocked by browser', 'blocked by the browser'],
    ['blocked by defence', "blocked by the site's own fix"],
    ['inconclusive', 'inconclusive'],
  ].flatMap(([wanted, words]) => {
    const amount = real.filter((verdict) => ruling(verdict) === wanted).length;
    return amount > 0 ? [`${amount} ${words}`] : [];
  });
  return real.length > 0
    ? `${count(real.length, 'real attempt')}: ${parts.join(', ')}.`
    : 'No real attempt was made.';
}

function summary({ stages, scenes }: ShowAccount): Markup {
  const trials = scenes.flatMap((scene) => scene.trials);
  const on = (name: string, verdicts: StageVerdict[]): StageVerdict[] =>
    verdicts.filter(({ stage }) => stage === name);
  const tallies = stages.map(
    ({ name }) =>
      markup`<dt>${name} browser</dt><dd>${tally(
        on(
          name,
          trials.flatMap(({ verdicts }) => verdicts),
        ),
      )}</dd>`,
  );
  const rows = trials.map(
    ({ title, verdicts }) =>
      markup`<tr><td>${title}</td>${stages.map(({ name }) => markup`<td>${on(name, verdicts).map(badge)}</td>`)}</tr>`,
  );
  const table = markup`<table><thead><tr><th>What was tried</th>${stages.map(({ name }) => markup`<th>${name} browser</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
  return markup`<h2>Summary</h2><dl>${tallies}</dl>${rows.length > 0 && table}`;
}

function scene(
  { title, shown, pictures, trials }: SceneAccount,
  index: number,
  sideBySide: boolean,
): Markup {
  const figures = pictures.map(
    ({ stage, data }) =>
      markup`<figure><img alt="${title}, in the ${stage} browser" src="data:image/jpeg;base64,${data}">${sideBySide && markup`<figcaption>${stage}</figcaption>`}</figure>`,
  );
  const evidence = trials.map(
    (trial) =>
      markup`<div class="trial"><h3>${trial.title}</h3>${trial.verdicts.map(
        (verdict) =>
          markup`<p>${badge(verdict)} ${sideBySide && `In the ${verdict.stage} browser: `}${verdict.evidence}</p>`,
      )}</div>`,
  );
  return markup`<section><h2>${index + 1}. ${title}</h2>${!shown && markup`<p class="soft">Not shown.</p>`}<div class="pictures">${figures}</div>${evidence}</section>\n`;
}

function show(account: ShowAccount): Markup {
  const { title, customer, startedAt, stages, scenes } = account;
  return markup`<article><header>${customer && markup`<p class="customer">Prepared for ${customer}</p>`}<h1>${title}</h1>
<dl><dt>Date</dt><dd>${longDate(startedAt)}</dd>${stages.map(({ name, browser }) => markup`<dt>${name} browser</dt><dd>${browser}</dd>`)}</dl></header>
${summary(account)}
${scenes.map((each, index) => scene(each, index, stages.length > 1))}</article>\n`;
}

export function htmlReport(accounts: ShowAccount[]): string {
  return reportDocument(accounts.map(({ title }) => title).join(', '), accounts.map(show), [
    'measured',
    'confirmed',
    'modelled',
    'simulated',
  ]);
}
