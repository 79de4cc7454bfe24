import type { ReactNode } from 'react';
import { nth } from '../../../kit/data/seeded';
import { Panel } from '../../../kit/views/record';
import { TOPICS, TOP_STORIES } from '../data/news';
import { SECURITIES } from '../data/securities';
import { Last, Move, Ticker } from '../parts/figures';
import { Screen, Stack } from '../parts/screen';
import { Headlines, StoryText } from '../parts/stories';

const LEAD = nth(TOP_STORIES, 0);
const MOVERS = SECURITIES.toSorted((a, b) => Math.abs(b.move) - Math.abs(a.move)).slice(0, 6);

export default function TopNews(): ReactNode {
  return (
    <Screen code="TOP" className="lg:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
      <Panel title="Lead story" className="[--bar:#4d2c08]">
        <h3 className="mb-3 text-[2.3em] leading-tight font-bold">{LEAD.headline}</h3>
        <StoryText story={LEAD} />
      </Panel>
      <Stack>
        {TOPICS.map((topic, index) => (
          <Panel key={topic} title={topic} flush>
            <Headlines
              first={10 * index + 11}
              stories={TOP_STORIES.filter((story) => story.topic === topic && story !== LEAD)}
            />
          </Panel>
        ))}
        <Panel title="Biggest movers" className="[--bar:#173d24]">
          {MOVERS.map((each) => (
            <p key={each.id} className="flex gap-4 py-0.5">
              <Ticker id={each.id} to="gp" /> <span className="me-auto truncate">{each.name}</span>{' '}
              <Last of={each} /> <Move of={each} />
            </p>
          ))}
        </Panel>
      </Stack>
    </Screen>
  );
}
