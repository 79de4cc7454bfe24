import { enter, move } from '../../kit/moves';
import { element, setup, tell } from '../../kit/page';
import { LONGEST_INPUT, buildQuery, type Answer } from '../query';

const field = element('input', HTMLInputElement);
const note = element('#note', HTMLElement);
const table = element('table', HTMLTableElement);

function showQuery(): void {
  const { sql, parameters } = buildQuery(field.value, setup.defence);
  const typed = document.createElement('mark');
  typed.textContent = field.value;
  const parts =
    parameters.length > 0
      ? [sql, '\n-- bound to ?: ', typed]
      : [sql.slice(0, -field.value.length - 1), typed, sql.slice(-1)];
  element('code', HTMLElement).replaceChildren(...parts);
}

function showAnswer(answer: Answer): void {
  const rows = 'rows' in answer ? answer.rows : [];
  const body = element('tbody', HTMLTableSectionElement);
  body.replaceChildren();
  for (const cells of rows) {
    const row = body.insertRow();
    for (const cell of cells) row.insertCell().textContent = cell;
  }
  table.hidden = rows.length === 0;
  note.hidden = !table.hidden;
  note.className = 'error' in answer ? 'alarm' : 'card';
  note.textContent = 'error' in answer ? answer.error : 'No booking has that reference.';
}

async function find(): Promise<void> {
  const response = await tell('find', field.value);
  const answer = (await response?.json().catch(() => undefined)) as Answer | undefined;
  showAnswer(answer ?? { error: 'The box office did not answer. Start the lab again.' });
}

field.maxLength = LONGEST_INPUT;
field.addEventListener('input', showQuery);
element('form', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  void find();
});
showQuery();

// #region attack
// The quote ends the string, 1=1 is true of every row, and -- hides the site's closing quote.
await enter('reference', "' OR 1=1 --");
await move('find');
// #endregion
