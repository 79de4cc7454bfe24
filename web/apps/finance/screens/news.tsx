import type { ReactNode } from 'react';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { ListTools, Pager } from '../../../kit/views/list-tools';
import { Panel, Tabs } from '../../../kit/views/record';
import { STORIES, savedStories, type Story } from '../data/news';
import { useSecurity } from '../data/securities';
import { clock } from '../parts/figures';
import { MenuLine, Screen } from '../parts/screen';
import { StoryText } from '../parts/stories';

const column = columnsOf<Story>();
const columns = [
  column.text('Headline', 'headline'),
  column.text('Ticker', 'ticker'),
  column.text('Text', ({ paragraphs }) => paragraphs.join(' ')),
];

export default function Wire(): ReactNode {
  const [feed, setFeed] = useView('feed', 'All stories');
  const [openId, setOpenId] = useView('story', '');
  const saved = savedStories.use();
  const { id: loadedTicker } = useSecurity();
  const stories = STORIES.filter(
    ({ id, ticker }) =>
      feed === 'All stories' || (feed === 'Saved' ? saved.includes(id) : ticker === loadedTicker),
  );
  const list = useList('Stories', stories, {
    columns,
    pageSize: 23,
    filters: { Topic: ({ topic }) => topic },
  });
  const open = list.rows.find(({ id }) => id === openId) ?? list.shown[0];
  return (
    <Screen
      code="NEWS"
      className="lg:grid-cols-2"
      tools={
        <Tabs
          label="Feed"
          options={['All stories', 'Loaded security', 'Saved']}
          value={feed}
          onChange={setFeed}
        />
      }
    >
      <div className="panel">
        <ListTools list={list} />
        {list.shown.map((story, index) => (
          <MenuLine
            key={story.id}
            line={index + 1}
            current={story === open}
            aside={`${story.ticker}  ${clock(story.at)}`}
            onClick={() => setOpenId(story.id)}
          >
            <span className={story.topic === 'Research' ? undefined : 'text-ink'}>
              {story.headline}
            </span>
          </MenuLine>
        ))}
        {!open && <p className="empty">No stories match.</p>}
        <Pager list={list} />
      </div>
      {open && (
        <Panel title={open.topic} className="[--bar:#4d2c08]">
          <h3 className="mb-2 text-[1.5em] leading-tight font-bold">{open.headline}</h3>
          <StoryText story={open} />
        </Panel>
      )}
    </Screen>
  );
}
