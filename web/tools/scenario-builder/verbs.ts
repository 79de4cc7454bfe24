import {
  ArrowDownUp,
  Captions,
  Camera,
  CircleCheck,
  ClipboardPaste,
  Clock,
  Compass,
  Copy,
  Download,
  Droplets,
  FileInput,
  FlaskConical,
  Hand,
  Highlighter,
  Keyboard,
  Languages,
  ListChecks,
  MousePointer2,
  MousePointerClick,
  Palette,
  Puzzle,
  RotateCcw,
  ShieldCheck,
  SunMoon,
  TextCursorInput,
  Upload,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { VERBS } from '../../../src/scenario/reference';
import { STEPS } from '../../../src/scenario/steps';
import type { Value } from './model/document';
import type { NewStep } from './model/edits';
import type { StepOutline } from './model/outline';
import { blankOf, shapeOf, type Shape } from './model/shapes';

export interface Verb {
  name: string;
  summary: string;
  shape: Shape;
  icon: LucideIcon;
  hue: number;
}

/** Only the looks. A step that is not listed here goes in the last group. */
const LOOKS: [title: string, hue: number, icons: Record<string, LucideIcon>][] = [
  [
    'Act',
    255,
    {
      open: Compass,
      click: MousePointerClick,
      type: TextCursorInput,
      select: ListChecks,
      press: Keyboard,
      hover: MousePointer2,
      scroll: ArrowDownUp,
      copy: Copy,
      paste: ClipboardPaste,
      upload: Upload,
      download: Download,
    },
  ],
  ['Attack', 25, { lab: FlaskConical, leak: Droplets, attack: Zap, protect: ShieldCheck }],
  [
    'Tell',
    160,
    { caption: Captions, highlight: Highlighter, cue: Hand, wait: Clock, expect: CircleCheck },
  ],
  [
    'Set up',
    305,
    {
      theme: Palette,
      appearance: SunMoon,
      language: Languages,
      screenshot: Camera,
      reset: RotateCcw,
      include: FileInput,
    },
  ],
];

/** What a new step starts with, where a blank would help nobody. */
const STARTERS: Record<string, Value> = {
  open: '/',
  press: 'Enter',
  wait: '2s',
  screenshot: 'screenshot.png',
};

export const UNKNOWN = { icon: Puzzle, hue: 305 };

export const GROUPS = LOOKS.map(([title, hue, icons], index) => {
  const listed = Object.keys(icons).flatMap((name) => VERBS.filter((verb) => verb.name === name));
  const others = VERBS.filter(({ name }) => !LOOKS.some((group) => name in group[2]));
  const verbs = [...listed, ...(index === LOOKS.length - 1 ? others : [])].map(
    ({ name, summary, args }): Verb => ({
      name,
      // The form offers the values that a summary lists.
      summary: summary.replace(/: [\w-]+(, [\w-]+)+\./, '.'),
      shape: shapeOf(args),
      icon: icons[name] ?? UNKNOWN.icon,
      hue,
    }),
  );
  return { title, verbs };
});

const BY_NAME = new Map(GROUPS.flatMap(({ verbs }) => verbs.map((verb) => [verb.name, verb])));

export const findVerb = (name: string): Verb | undefined => BY_NAME.get(name);

export const newStep = ({ name, shape }: Verb): NewStep => ({
  verb: name,
  args: STARTERS[name] ?? blankOf(shape),
});

/** Such as "Dlp enabled" for dlpEnabled, or "Data exfiltration". */
export function inWords(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const textsIn = (value: Value = ''): string[] =>
  typeof value === 'string' ? [value] : Object.values(value).flatMap(textsIn);

/** As the presenter's console will say it, or as nearly as its faults allow. */
export function describeStep({ verb, args }: StepOutline): string {
  const action = STEPS.get(verb)?.parse(args, [], { allowedOrigins: [], hasVerdict: true });
  if (action?.ok) return action.value.description;
  return `${inWords(verb)} ${textsIn(args).filter(Boolean).join(', ') || '…'}`;
}
