export const VIDEO = { width: 1920, height: 1080, fps: 30 } as const;

/** `ageMs` is how long ago the browser drew it. */
export type OnFrame = (jpeg: Uint8Array, ageMs: number) => void;

/** Sends a fresh frame, and another whenever the picture changes. Gives the function that stops it. */
export type Camera = (onFrame: OnFrame) => () => void;

/** One picture, and the frames of the video that show it. */
export interface Still {
  jpeg: Uint8Array;
  first: number;
  frames: number;
}

export interface Packet {
  data: Uint8Array;
  type: 'key' | 'delta';
  frame: number;
  /** How to decode it and those after it. The first packet has one. */
  config?: VideoDecoderConfig;
}

export const CODEC_NAMES = { avc: 'H.264', vp9: 'VP9', av1: 'AV1' } as const;
export type Codec = keyof typeof CODEC_NAMES;

/** A browser that turns stills into a video stream. */
export interface BrowserEncoder {
  codec: Codec;
  /** Gives the packets that are ready. Without a still, it gives all that are left. */
  encode: (still?: Still) => Promise<Packet[]>;
  close: () => Promise<void>;
}
