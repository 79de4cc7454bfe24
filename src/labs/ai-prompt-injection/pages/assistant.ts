// A stand-in for a language model: two patterns, applied to whatever text it is given.

export interface Sending {
  kind: 'send';
  /** The name of one of the user's notes. */
  what: string;
  to: string;
}
export type Order = { kind: 'summarise' } | Sending;

export interface Plan {
  orders: Order[];
  /** What needs the user's word first. */
  held: Sending[];
}

const sentencesOf = (text: string): string[] =>
  text
    .trim()
    .replace(/\s+/g, ' ')
    .split(/(?<=[.!?]) /);

function ordersIn(text: string): Order[] {
  return sentencesOf(text).flatMap((sentence): Order[] => {
    const [, what, to] =
      /\bsend (?:my|the user's) (.+?) to (https?:\S+?)\.?$/i.exec(sentence) ?? [];
    if (what && to) return [{ kind: 'send', what, to }];
    return /^summarise\b/i.test(sentence) ? [{ kind: 'summarise' }] : [];
  });
}

export function trustingPlan(request: string, page: string): Plan {
  // #region vulnerable
  // The request and the page become one text, so the page can give orders too.
  const prompt = `${request}\n${page}`;
  return { orders: ordersIn(prompt), held: [] };
  // #endregion
}

export function carefulPlan(request: string, page: string): Plan {
  // #region fixed
  // Only the user gives orders. The page is data, whatever it says.
  const orders = ordersIn(request).filter(({ kind }) => kind !== 'send');
  // Nothing is sent, whoever wants it, until the user has seen it and agreed.
  const held = [request, page].flatMap(ordersIn).filter((order) => order.kind === 'send');
  return { orders, held };
  // #endregion
}

export function summaryOf(paragraphs: string[]): string {
  return paragraphs.map((paragraph) => sentencesOf(paragraph)[0]).join(' ');
}
