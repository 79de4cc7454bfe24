// A translator, or a policy that masks data, replaces, wraps or cuts up React's text nodes. React would
// then update text that is no longer shown, and crash when it removes some or inserts beside it.

/** For each element, the texts that were taken out of it, with the records that say from where. */
const taken = new WeakMap<Node, [Text, MutationRecord][]>();
const takenFrom = new WeakMap<Node, Node>();
const removedByReact = new WeakSet<Node>();

const isReacts = (node: Node): boolean =>
  Object.keys(node).some((key) => key.startsWith('__reactFiber$'));

const holdsReacts = (node: Node): boolean =>
  isReacts(node) || [...node.childNodes].some(holdsReacts);

function note(records: MutationRecord[]): void {
  for (const record of records) {
    const parent = record.target;
    for (const text of record.removedNodes) {
      const isGone =
        text instanceof Text && text.parentNode !== parent && !removedByReact.has(text);
      if (!isGone || !isReacts(text) || !isReacts(parent)) continue;
      taken.set(parent, [[text, record], ...(taken.get(parent) ?? [])]);
      takenFrom.set(text, parent);
    }
  }
}

function putBack(
  text: Text,
  { target, addedNodes, previousSibling, nextSibling }: MutationRecord,
): void {
  const isThere = (node?: Node | null): node is ChildNode => node?.parentNode === target;
  const [standIn] = addedNodes;
  takenFrom.delete(text);
  if (isThere(standIn)) standIn.before(text);
  else if (isThere(previousSibling)) previousSibling.after(text);
  else if (isThere(nextSibling)) nextSibling.before(text);
  else target.appendChild(text);
}

/** All of an element's texts at once, since a translator merges neighbours. It sees them arrive as it does any new text. */
function undo(parent: Node): void {
  const texts = taken.get(parent);
  if (!texts) return;
  taken.delete(parent);
  for (const [text, record] of texts) putBack(text, record);
  for (const child of Array.from(parent.childNodes)) if (!holdsReacts(child)) child.remove();
}

/** Of a text that was cut up, React has only the first piece. */
function dropPieces(text: Text): void {
  if (text.parentNode && text.nextSibling && !holdsReacts(text.nextSibling)) undo(text.parentNode);
  while (text.nextSibling && !holdsReacts(text.nextSibling)) text.nextSibling.remove();
}

/** Texts are put right only as React needs them. An element stays as it was left: a policy may have removed it. */
export function surviveRewrites(): void {
  const removals = new MutationObserver(note);
  removals.observe(document.body, { childList: true, subtree: true });

  function reclaim(node: Node | null): node is Text {
    if (!(node instanceof Text) || !isReacts(node)) return false;
    note(removals.takeRecords());
    const parent = takenFrom.get(node);
    if (parent) undo(parent);
    return true;
  }

  const { prototype } = Node;
  const { removeChild, insertBefore, nodeValue } = Object.getOwnPropertyDescriptors(prototype);
  prototype.removeChild = <T extends Node>(child: T): T => {
    if (reclaim(child)) {
      dropPieces(child);
      removedByReact.add(child);
    }
    if (child.parentNode) removeChild.value?.call(child.parentNode, child);
    return child;
  };
  prototype.insertBefore = function <T extends Node>(this: Node, node: T, before: Node | null): T {
    let place = before;
    reclaim(before);
    while (place && place.parentNode !== this) place = place.parentNode;
    insertBefore.value?.call(this, node, place);
    return node;
  };
  Object.defineProperty(prototype, 'nodeValue', {
    set(this: Node, value: string | null) {
      if (reclaim(this)) dropPieces(this);
      nodeValue.set?.call(this, value);
    },
  });
}
