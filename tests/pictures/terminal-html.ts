import { escapeMarkup } from '../../src/core/text';

const [BACKGROUND, FOREGROUND] = ['#14161c', '#e4e6ec'];
const PALETTE = [
  '#14161c',
  '#f47983',
  '#5fd39a',
  '#ecc46b',
  '#6ea8fe',
  '#d19bf5',
  '#5ccfe6',
  '#e4e6ec',
];

function cellHtml(cell) {
  const colour = cell.isFgDefault() ? FOREGROUND : PALETTE[cell.getFgColor() % 8];
  const style = [
    cell.isInverse() ? `color:${BACKGROUND};background:${colour}` : `color:${colour}`,
    cell.isBold() && 'font-weight:700',
    cell.isDim() && 'opacity:.6',
  ];
  return `<span style="${style.filter(Boolean).join(';')}">${escapeMarkup(cell.getChars() || ' ')}</span>`;
}

/** The emulator's screen, cell for cell, as a page. */
export function terminalHtml(emulator) {
  const rows = Array.from({ length: emulator.rows }, (_, y) =>
    Array.from({ length: emulator.cols }, (_, x) =>
      cellHtml(emulator.buffer.active.getLine(y).getCell(x)),
    ).join(''),
  );
  return `<style>
    pre { display: inline-block; margin: 0; padding: 22px 20px 8px; background: ${BACKGROUND}; font: 15px/18px 'DejaVu Sans Mono', Menlo, Consolas, monospace }
    span { display: inline-block; width: 9px }
  </style><pre>${rows.join('\n')}</pre>`;
}
