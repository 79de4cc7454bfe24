import { element, show } from '../../kit/page';

const REFRESH_MS = 1000;

async function refresh(): Promise<void> {
  const reply = await fetch('totals').catch(() => undefined);
  if (!reply?.ok) return show('[role=status]', 'No longer live');
  const totals = (await reply.json()) as Record<string, number>;
  for (const [name, total] of Object.entries(totals)) {
    const row = `[data-total=${name}]`;
    show(`${row} dd`, String(total));
    element(row, HTMLElement).style.backgroundSize =
      `${(100 * total) / (totals.sent ?? 1)}% 5px, 100% 5px`;
  }
  setTimeout(() => void refresh(), REFRESH_MS);
}

await refresh();
