import type { Reply } from '../../src/core/gesture';

const REPLY_LABELS: Record<Reply, string> = {
  blocked: 'It was blocked',
  'went-through': 'It went through',
  skipped: 'Skip',
};

export interface CardContent {
  text: string;
  /** A button that makes the gesture itself, where all that it needs is a real click. */
  action?: { label: string; run: () => void };
  onReply: (reply: Reply) => void;
}

function button(label: string, className: string, onClick: () => void): HTMLButtonElement {
  const made = Object.assign(document.createElement('button'), { textContent: label, className });
  // The field that is waiting for a paste keeps the focus.
  made.addEventListener('mousedown', (event) => event.preventDefault());
  made.addEventListener('click', (event) => event.isTrusted && onClick());
  return made;
}

/** What a guided stage asks of the person, with the replies that are always open to them. */
export function requestCard({ text, action, onReply }: CardContent): Node[] {
  const buttons = document.createElement('menu');
  if (action) buttons.append(button(action.label, 'action', action.run));
  for (const [reply, label] of Object.entries(REPLY_LABELS))
    buttons.append(button(label, '', () => onReply(reply as Reply)));
  return [Object.assign(document.createElement('p'), { textContent: text }), buttons];
}
