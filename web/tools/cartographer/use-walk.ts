import { max, min } from 'd3-array';
import { useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { firstOpen, trailTo, type Atlas } from './atlas';
import { CARD, layOut, type Box, type Card, type Layout } from './layout';
import type { Camera } from './use-camera';

interface State {
  open: ReadonlySet<string>;
  chosen?: string;
  /** Where the chosen card was before this step, so that it can stay put while the rest moves. */
  was?: Card;
}

export interface Walk extends State {
  layout: Layout;
  /** Chooses a card, and opens the way to it. `unfold` opens or closes the card itself. */
  go: (id: string, unfold?: boolean) => void;
  openOnly: (ids: Iterable<string | undefined>) => void;
}

function around(cards: Card[]): Box {
  const [x = 0, y = 0] = [min(cards, (card) => card.x), min(cards, (card) => card.y)];
  const [right = 0, bottom = 0] = [max(cards, (card) => card.x), max(cards, (card) => card.y)];
  return { x, y, width: right - x + CARD.width, height: bottom - y + CARD.height };
}

/** What is open and what is chosen. The camera follows each step. */
export function useWalk(atlas: Atlas, camera: Camera, firstCards: number): Walk {
  const [state, setState] = useState<State>(() => ({ open: firstOpen(atlas, firstCards) }));
  const { open, chosen, was } = state;
  const layout = useMemo(() => layOut(atlas, open), [atlas, open]);

  const follow = useEffectEvent(() => {
    const card = layout.cards.get(chosen ?? '');
    if (!card) return camera.fit(layout.bounds);
    if (was) camera.shift(was.x - card.x, was.y - card.y);
    const below = (atlas.children.get(card.place.id) ?? []).flatMap(
      ({ id }) => layout.cards.get(id) ?? [],
    );
    camera.reveal([around([card, ...below]), card]);
  });
  useLayoutEffect(() => follow(), [state]);

  return {
    ...state,
    layout,
    go(id, unfold) {
      const next = new Set(open);
      for (const { parent } of trailTo(atlas, id)) if (parent) next.add(parent);
      if (unfold) next.add(id);
      if (unfold === false) next.delete(id);
      setState({ open: next, chosen: id, was: layout.cards.get(id) });
    },
    openOnly: (ids) => setState({ open: new Set([...ids].filter((id) => id !== undefined)) }),
  };
}
