import type { Target } from './target';

/** Something that only counts if it is real: trusted input, or a person's own hand. */
export type Gesture = {
  /** What to ask of the person, where a person has to do it. */
  ask: string;
} & (
  | { kind: 'click' | 'copy' | 'paste' | 'download'; target: Target }
  | { kind: 'drag'; target: Target; to: Target }
  /** `file` is a path on this machine. */
  | { kind: 'upload'; target: Target; file: string }
  | { kind: 'enter'; target: Target; text: string }
  | { kind: 'press'; key: string }
  | { kind: 'open-tab'; url: string }
  | { kind: 'screenshot' }
  /** Only a person can know how it went. */
  | { kind: 'confirm'; target?: Target }
);

/** What a person can say instead, since a policy may keep the page from seeing anything. */
export const REPLIES = ['blocked', 'went-through', 'skipped'] as const;
export type Reply = (typeof REPLIES)[number];

/** Why a download that began gave no file. */
export interface Unsaved {
  /** The browser stopped it. */
  failure?: string;
  /** A sentence on why its end says nothing about protection. */
  doubt?: string;
}

export type GestureResult =
  | ({
      answer: 'done';
      /** The download or the picture, where the stage can get hold of it. */
      file?: { name: string; bytes: Uint8Array };
    } & Unsaved)
  | { answer: Reply | 'unanswered' };

/** What the show is waiting for, on one stage. */
export interface Question {
  text: string;
  /** False when there is nothing to reply, as while a browser pairs. */
  takesReply: boolean;
  /** The link that pairs a browser, which `text` also has. */
  link?: string;
}
