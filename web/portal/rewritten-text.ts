// A translator, or a policy that masks data, swaps React's text nodes for elements of its own. React
// would then update text that is no longer shown, and crash when it removes some or inserts beside it.

interface Rewrite {
  /** Each text that was taken out, with the record that says from where. */
  taken: [Text, MutationRecord][];
  updates: MutationObserver;
}

const rewrites = new WeakMap<Node, Rewrite>();
const removedByReact = new WeakSet<Node>();

const isReacts = (node: Node): boolean =>
  Object.keys(node).some((key) => key.startsWith('__reactFiber$'));

const holdsReacts = (node: Node): boolean =>
  isReacts(node) || [...node.childNodes].some(holdsReacts);

function putBack(
  text: Text,
  { target, addedNodes, previousSibling, nextSibling }: MutationRecord,
): void {
  const isThere = (node?: Node | null): node is ChildNode => node?.parentNode === target;
  const [standIn] = addedNodes;
  if (isThere(standIn)) standIn.before(text);
  else if (isThere(previousSibling)) previousSibling.after(text);
  else target.insertBefore(text, isThere(nextSibling) ? nextSibling : null);
}

/** Only when React needs one of the texts. Whatever rewrote them sees them arrive, as it does any new text. */
function undo(parent: Node): void {
  const rewrite = rewrites.get(parent);
  if (!rewrite) return;
  rewrites.delete(parent);
  rewrite.updates.disconnect();
  for (const [text, record] of rewrite.taken.reverse()) putBack(text, record);
  for (const child of Array.from(parent.childNodes)) if (!holdsReacts(child)) child.remove();
}

function note(records: MutationRecord[]): void {
  for (const record of records) {
    const parent = record.target;
    for (const text of record.removedNodes) {
      const isTaken =
        text instanceof Text && text.parentNode !== parent && !removedByReact.has(text);
      if (!isTaken || !isReacts(text) || !isReacts(parent)) continue;
      const rewrite = rewrites.get(parent) ?? {
        taken: [],
        updates: new MutationObserver(
          (changes) => changes.some(({ target }) => !target.isConnected) && undo(parent),
        ),
      };
      rewrites.set(parent, rewrite);
      rewrite.taken.push([text, record]);
      rewrite.updates.observe(text, { characterData: true });
    }
  }
}

export function surviveRewrites(): void {
  const removals = new MutationObserver(note);
  removals.observe(document.body, { childList: true, subtree: true });

  /** An element stays as it was left: it may be a button that a policy has removed. */
  function reclaim(parent: Node, child: Node | null): void {
    if (!(child instanceof Text) || child.parentNode === parent) return;
    note(removals.takeRecords());
    undo(parent);
  }

  // oxlint-disable-next-line typescript/unbound-method
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
    reclaim(this, child);
    if (child instanceof Text) removedByReact.add(child);
    if (child.parentNode) removeChild.call(child.parentNode, child);
    return child;
  };
  Node.prototype.insertBefore = function <T extends Node>(
    this: Node,
    node: T,
    before: Node | null,
  ): T {
    reclaim(this, before);
    let place = before;
    while (place && place.parentNode !== this) place = place.parentNode;
    insertBefore.call(this, node, place);
    return node;
  };
}
