import { isMap, isNode, type YAMLMap } from 'yaml';
import type { Fault } from '../../../../src/scenario/fault';
import { parseScenario } from '../../../../src/scenario/parse';
import { Source } from '../../../../src/scenario/source';
import { openScript, stepsOf, textOf, valueOf, type Value } from './document';

export interface Place {
  scene: number;
  /** Absent for the scene itself. */
  step?: number;
}

export interface KeyedFault extends Fault {
  /** The key of the step whose value is at fault. */
  key?: string;
}

export interface StepOutline {
  verb: string;
  args: Value;
  faults: KeyedFault[];
}

export interface SceneOutline {
  title: string;
  notes: string;
  /** The file whose scenes stand here. */
  include?: string;
  steps: StepOutline[];
  faults: Fault[];
}

export interface Outline {
  title: string;
  customer: string;
  minutes: string;
  vars: [name: string, value: string][];
  scenes: SceneOutline[];
  /** Those that belong to no scene. */
  faults: Fault[];
}

export interface Reading {
  /** Absent if the text is not scenes of steps. */
  outline?: Outline;
  faults: Fault[];
}

/** A page cannot read an included file. It may well give an outcome that a later step expects. */
const include = (name: string): { file: string; text: string } => ({
  file: `included ${name}`,
  text: 'steps: [attack: phishing]',
});

function stepOutline(node: unknown): StepOutline {
  const [pair] = isMap(node) ? node.items : [];
  return { verb: textOf(pair ? pair.key : node), args: valueOf(pair?.value), faults: [] };
}

function sceneOutline(scene: YAMLMap): SceneOutline {
  return {
    title: textOf(scene.get('title', true)),
    notes: textOf(scene.get('notes', true)),
    include: scene.has('include') ? textOf(scene.get('include', true)) : undefined,
    steps: stepsOf(scene)?.map(stepOutline) ?? [],
    faults: [],
  };
}

/** The text as the command line's parser judges it, with each fault given to what it concerns. */
export function readDraft(text: string, file = 'draft'): Reading {
  const { faults } = parseScenario({ file, text }, { include });
  const broken = faults.length > 0 && new Source(file, text).faults.length > 0;
  const script = broken ? undefined : openScript(text);
  if (!script) return { faults };

  const { top, scenes } = script;
  const vars = top.get('vars');
  const outline: Outline = {
    title: textOf(top.get('title', true)),
    customer: textOf(top.get('customer', true)),
    minutes: textOf(top.get('minutes', true)),
    vars: isMap(vars) ? vars.items.map(({ key, value }) => [textOf(key), textOf(value)]) : [],
    scenes: scenes.map(sceneOutline),
    faults: [],
  };
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  for (const fault of faults) {
    const offset = (lineStarts[fault.line - 1] ?? 0) + fault.column - 1;
    // A blank value stands just past the end of what holds it.
    const slack = text[offset]?.trim() ? 0 : 1;
    const holds = (node: unknown): boolean =>
      isNode(node) && !!node.range && node.range[0] <= offset && offset < node.range[2] + slack;
    const index = scenes.findLastIndex(holds);
    const scene = outline.scenes[index];
    const nodes = stepsOf(scenes[index]) ?? [];
    const number = nodes.findLastIndex(holds);
    const [node, step] = [nodes[number], scene?.steps[number]];
    const args = isMap(node) ? node.items[0]?.value : undefined;
    const pair = isMap(args) ? args.items.find(({ value }) => holds(value)) : undefined;
    if (step) step.faults.push({ ...fault, key: pair && textOf(pair.key) });
    else (scene ?? outline).faults.push(fault);
  }
  return { outline, faults };
}

export function firstFaultIn({ scenes }: Outline): Place | undefined {
  for (const [scene, { steps, faults }] of scenes.entries()) {
    const step = steps.findIndex((each) => each.faults.length > 0);
    if (step >= 0) return { scene, step };
    if (faults.length > 0) return { scene };
  }
  return undefined;
}
