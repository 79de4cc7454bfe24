import { enter, move } from '../../kit/moves';
import { element, setup, show, signal } from '../../kit/page';
import { isTree, merge, safeMerge, type Tree } from './merge';

interface Member {
  role: string;
  isAdmin?: unknown;
}

const you: Member = { role: 'Guest' };
const members: Record<string, Member> = {
  you,
  priya: { role: 'Owner', isAdmin: true },
  jonas: { role: 'Editor' },
  elif: { role: 'Viewer' },
};
const settings = { colours: { accent: '#0e7490' } };
const field = element('textarea', HTMLTextAreaElement);
const key = document.body.dataset.key ?? '';

function render(): void {
  document.documentElement.style.setProperty('--brand', settings.colours.accent);
  for (const [id, member] of Object.entries(members)) {
    const badge = element(`#${id}`, HTMLElement);
    badge.textContent = member.isAdmin ? 'Admin' : member.role;
    badge.classList.toggle('admin', Boolean(member.isAdmin));
  }
  show('#key', you.isAdmin ? key : 'Only admins can see this');
  element('#vault', HTMLElement).classList.toggle('open', Boolean(you.isAdmin));
  show('#inherited', JSON.stringify(({} as Member).isAdmin) ?? 'undefined');
}

function apply(theme: Tree): void {
  const skipped: string[] = [];
  if (setup.defence) safeMerge(settings, theme, skipped);
  else merge(settings, theme);
  render();
  show(
    '#result',
    skipped.length > 0 ? `Applied, without ${skipped.join(', ')}.` : 'Theme applied.',
  );
  if (you.isAdmin) signal('polluted', key);
  else if (skipped.length > 0) signal('skipped');
}

element('form', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  try {
    const theme: unknown = JSON.parse(field.value);
    if (isTree(theme)) apply(theme);
    else show('#result', 'A theme must be a JSON object.');
  } catch (error) {
    show('#result', `That theme does not work: ${error instanceof Error ? error.message : ''}`);
  }
});
render();

// #region attack
// JSON.parse keeps "__proto__" as an ordinary key, ready for the merge to follow.
const THEME = `{
  "colours": { "accent": "#a21caf" },
  "__proto__": { "isAdmin": true }
}`;
// #endregion
await enter('theme', THEME);
await move('apply');
