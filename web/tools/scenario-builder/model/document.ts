import {
  Pair,
  Scalar,
  YAMLMap,
  YAMLSeq,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type Document,
  type Node,
} from 'yaml';

// A draft is its YAML text. An edit changes nodes of that text's document, so that comments and
// keys that the builder knows nothing of stay where they are.

/** What a step is given. As for the parser, every scalar is text. */
export type Value = string | { [key: string]: Value | undefined };

export interface Script {
  document: Document;
  top: YAMLMap;
  scenes: YAMLMap[];
}

const isBlank = (node: unknown): boolean => !node || (isScalar(node) && !node.value);

export const pairOf = (map: YAMLMap, name: string): Pair | undefined =>
  map.items.find(({ key }) => isScalar(key) && key.value === name);

export function stepsOf(scene: YAMLMap | undefined): unknown[] | undefined {
  const list = scene?.get('steps');
  return isSeq(list) ? list.items : undefined;
}

export function valueOf(node: unknown): Value {
  if (isScalar(node)) return typeof node.value === 'string' ? node.value : '';
  if (isSeq(node)) return Object.fromEntries(node.items.map(valueOf).entries());
  if (!isMap(node)) return '';
  return Object.fromEntries(node.items.map(({ key, value }) => [textOf(key), valueOf(value)]));
}

export const textOf = (node: unknown): string => (isScalar(node) ? (valueOf(node) as string) : '');

function mergedPairs(map: YAMLMap): Pair[] {
  const names = new Set(map.items.map(({ key }) => textOf(key)));
  return map.items.flatMap((pair) => {
    if (!isScalar(pair.key) || typeof pair.key.value !== 'symbol') return pair;
    return (isSeq(pair.value) ? pair.value.items : [pair.value])
      .flatMap((source) => (isMap(source) ? mergedPairs(source) : []))
      .filter(({ key }) => !names.has(textOf(key)) && names.add(textOf(key)));
  });
}

/** An alias would break when its anchor is moved below it or deleted, so each becomes a copy. */
function writeOutAliases(document: Document): void {
  const anchors = new Map<string, Node>();
  visit(document, {
    Node(_key, node) {
      if (!isAlias(node)) {
        if (node.anchor) anchors.set(node.anchor, node);
        node.anchor = undefined;
        return undefined;
      }
      const copy = anchors.get(node.source)?.clone() as Node;
      const { comment, commentBefore, spaceBefore, range } = node;
      visit(copy, { Node: (_at, inner) => void (inner.range = range) });
      return Object.assign(copy, { comment, commentBefore, spaceBefore });
    },
  });
  visit(document, { Map: (_key, map) => void (map.items = mergedPairs(map)) });
}

/** The list under this key, made if it is blank, with one item to a line. */
function listAt(map: YAMLMap, name: string): YAMLSeq | undefined {
  const found = map.get(name, true) as Node | undefined;
  const list = isBlank(found) ? new YAMLSeq() : found;
  if (!isSeq(list)) return undefined;
  if (list !== found) {
    list.commentBefore = found?.comment;
    map.set(name, list);
  }
  map.flow = list.flow = false;
  // The library gives the first item's comment to the list, where it would stay behind in a move.
  const [first] = list.items;
  if (isNode(first) && list.commentBefore) {
    first.commentBefore = [list.commentBefore, first.commentBefore].filter(Boolean).join('\n');
    list.commentBefore = undefined;
  }
  return list;
}

/** A file with steps and no scenes is one scene. */
function wrapInScene(top: YAMLMap, steps: Pair): void {
  const notes = pairOf(top, 'notes');
  const title = top.get('title');
  const scene = new YAMLMap();
  if (title) scene.add(new Pair(new Scalar('title'), new Scalar(title)));
  scene.items.push(...(notes ? [notes, steps] : [steps]));
  scene.range = isNode(steps.value) ? steps.value.range : undefined;
  const scenes = new Pair(new Scalar('scenes'), Object.assign(new YAMLSeq(), { items: [scene] }));
  top.items = top.items.flatMap((pair) => (pair === steps ? scenes : pair === notes ? [] : pair));
}

/** For text in which the parser found no syntax fault. Gives nothing unless it is scenes of steps. */
export function openScript(text: string): Script | undefined {
  const document: Document = parseDocument(text, { schema: 'failsafe', merge: true });
  writeOutAliases(document);
  const top = document.contents;
  if (!isMap(top) || top.has('scenes') === top.has('steps')) return undefined;
  const steps = pairOf(top, 'steps');
  if (steps) wrapInScene(top, steps);
  const scenes = listAt(top, 'scenes')?.items;
  const isScene = (item: unknown): item is YAMLMap =>
    isMap(item) && (item.has('include') || listAt(item, 'steps') !== undefined);
  return scenes?.every(isScene) ? { document, top, scenes } : undefined;
}

export function printScript({ document }: Script): string {
  visit(document, {
    Scalar(_key, node) {
      // After one space, the parser takes "#note" for text that was cut short.
      node.comment &&= node.comment.replace(/^(?=[^\s#])/, ' ');
    },
  });
  return document.toString({ lineWidth: 100, singleQuote: true, doubleQuotedAsJSON: true });
}

function commentsIn(old: unknown): string | undefined {
  const comments: (string | null | undefined)[] = [];
  if (isNode(old))
    visit(old, { Node: (_key, node) => void comments.push(node.commentBefore, node.comment) });
  return comments.filter(Boolean).join('\n') || undefined;
}

export const hasComments = ({ key, value }: Pair): boolean =>
  Boolean(commentsIn(key) ?? commentsIn(value));

/** Only plain lines are sure to come back unchanged from a block, so other text is escaped. */
export function styleOf(text: string, before?: Scalar.Type): Scalar.Type | undefined {
  if (!text || /^\s|\s$|[^\S\n]\n|\n[^\S\n]|[^\P{C}\n]/u.test(text)) return Scalar.QUOTE_DOUBLE;
  if (text.includes('\n')) return Scalar.BLOCK_LITERAL;
  return before === Scalar.BLOCK_FOLDED || text.length > 80 ? Scalar.BLOCK_FOLDED : undefined;
}

/** The node with this value. What has not changed keeps its style and its comments. */
export function patched(old: unknown, value: Value): Node {
  if (typeof value === 'string') {
    const node = isScalar(old) ? old : Object.assign(new Scalar(''), { comment: commentsIn(old) });
    if (node !== old || node.value !== value)
      Object.assign(node, { value, type: styleOf(value, node.type) });
    return node;
  }
  const map = isMap(old)
    ? old
    : Object.assign(new YAMLMap(), { flow: true, comment: commentsIn(old) });
  map.items = Object.entries(value).flatMap(([name, item]) => {
    if (item === undefined) return [];
    const pair = pairOf(map, name) ?? new Pair(new Scalar(name));
    pair.value = patched(pair.value, item);
    return pair;
  });
  return map;
}
