import { useLayoutEffect } from 'react';
import { useLocation } from 'react-router';
import { create } from 'zustand';

interface Drawn {
  /** Raised to make React drop every screen's own state. */
  generation: number;
  /** The generation and the history entry that are on screen. */
  onScreen?: string;
  /** The part of it that is below the fold is still to come. */
  partial?: boolean;
}

export const useDrawn = create<Drawn>(() => ({ generation: 0 }));

function drawingOf(generation: number, locationKey: string): string {
  return `${generation} ${locationKey}`;
}

/** Tells the bridge which page is on screen. */
export function useReportDrawn(): void {
  const { key } = useLocation();
  const generation = useDrawn((drawn) => drawn.generation);
  useLayoutEffect(
    () => useDrawn.setState({ onScreen: drawingOf(generation, key) }),
    [generation, key],
  );
}

/** Resolves once React has committed the history entry that `locationKey` then gives. */
export function untilDrawn(locationKey: () => string): Promise<void> {
  return new Promise((resolve) => {
    const look = ({ generation, onScreen, partial }: Drawn): void => {
      if (partial || onScreen !== drawingOf(generation, locationKey())) return;
      stop();
      resolve();
    };
    const stop = useDrawn.subscribe(look);
    look(useDrawn.getState());
  });
}
