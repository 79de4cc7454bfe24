import { Pair, Scalar, YAMLMap, YAMLSeq, isMap, isNode, type Node } from 'yaml';
import { fileOutline } from '../../../../src/scenario/outline';
import {
  hasComments,
  openScript,
  pairOf,
  patched,
  printScript,
  stepsOf,
  textOf,
  type Script,
  type Value,
} from './document';
import type { Place } from './outline';

export type Edit = (script: Script) => void;

export interface NewStep {
  verb: string;
  args: Value;
}

const KEY_ORDER = Object.keys(fileOutline.shape);

export function edited(text: string, edit: Edit): string {
  const script = openScript(text);
  if (!script) return text;
  edit(script);
  // A blank line goes between scenes, wherever they have moved.
  script.scenes.forEach((scene, index) => (scene.spaceBefore = index > 0));
  return printScript(script);
}

/** The list that the place is in, and its index there. */
function slotOf({ scenes }: Script, { scene, step }: Place): [unknown[], number] {
  return step === undefined ? [scenes, scene] : [stepsOf(scenes[scene]) ?? [], step];
}

function insert(script: Script, at: Place, node: unknown): void {
  const [list, index] = slotOf(script, at);
  list.splice(index, 0, node);
}

function stepNode({ verb, args }: NewStep): Node {
  if (verb === 'reset') return new Scalar(verb);
  return Object.assign(patched(undefined, { [verb]: args }), { flow: false });
}

/** Puts a key where a reader expects it, and not after the list of scenes. */
function setKey(map: YAMLMap, name: string, value: Value): void {
  let pair = pairOf(map, name);
  if (!pair) {
    pair = new Pair(new Scalar(name));
    const rank = KEY_ORDER.indexOf(name);
    const next = map.items.findIndex(({ key }) => KEY_ORDER.indexOf(textOf(key)) > rank);
    map.items.splice(next < 0 ? map.items.length : next, 0, pair);
  }
  pair.value = patched(pair.value, value);
  const blank = value === '' || Object.keys(value).length === 0;
  if (blank && name !== 'include' && !hasComments(pair)) map.delete(name);
}

/** A key of the scenario, or of one of its scenes. */
export const setText =
  (name: string, text: string, scene?: number): Edit =>
  ({ top, scenes }) => {
    const map = scene === undefined ? top : scenes[scene];
    if (map) setKey(map, name, text);
  };

export const setVars =
  (vars: [string, string][]): Edit =>
  ({ top }) => {
    const isNew = !isMap(top.get('vars'));
    setKey(top, 'vars', Object.fromEntries(vars));
    const map = top.get('vars');
    if (isNew && isMap(map)) map.flow = false;
  };

export const renameVar =
  (from: string, to: string): Edit =>
  ({ top }) => {
    const vars = top.get('vars');
    const pair = isMap(vars) ? pairOf(vars, from) : undefined;
    if (pair) pair.key = patched(pair.key, to);
  };

export const setArgs =
  (at: Place, args: Value): Edit =>
  (script) => {
    const [list, index] = slotOf(script, at);
    const node = list[index];
    const [pair] = isMap(node) ? node.items : [];
    if (pair) pair.value = patched(pair.value, args);
    else if (isNode(node)) {
      const { comment, commentBefore } = node;
      list[index] = Object.assign(stepNode({ verb: textOf(node), args }), {
        comment,
        commentBefore,
      });
    }
  };

export const addStep =
  (at: Required<Place>, step: NewStep): Edit =>
  (script) =>
    insert(script, at, stepNode(step));

export const addScene =
  (title: string, steps: readonly NewStep[] = []): Edit =>
  ({ scenes }) => {
    const scene = new YAMLMap();
    setKey(scene, 'title', title);
    scene.add(
      new Pair(new Scalar('steps'), Object.assign(new YAMLSeq(), { items: steps.map(stepNode) })),
    );
    scenes.push(scene);
  };

export const remove =
  (at: Place): Edit =>
  (script) => {
    const [list, index] = slotOf(script, at);
    list.splice(index, 1);
  };

export const duplicate =
  (at: Place): Edit =>
  (script) => {
    const [list, index] = slotOf(script, at);
    const node = list[index];
    if (isNode(node)) list.splice(index + 1, 0, node.clone());
  };

/** `to` is where it stands afterwards. */
export const move =
  (from: Place, to: Place): Edit =>
  (script) => {
    const [list, index] = slotOf(script, from);
    for (const node of list.splice(index, 1)) insert(script, to, node);
  };
