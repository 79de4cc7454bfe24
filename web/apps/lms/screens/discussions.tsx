import { Lock, LockOpen, Pin, Plus, Reply } from 'lucide-react';
import type { ReactNode } from 'react';
import { monthDay } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Composer, Inbox, Thread } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { myPost } from '../data/conversations';
import { topics, type Topic } from '../data/discussions';
import { Heading } from '../parts/page';
import { useCourse } from '../parts/place';

const column = columnsOf<Topic>();
const columns = [
  column.text('Title', 'title'),
  column.text('Text', ({ prompt, threads }) =>
    [prompt, ...threads.flat()].map(({ text }) => text).join(' '),
  ),
  column.number('Pinned', ({ pinned }) => Number(pinned)),
];

function Discussion({
  topic: { id, title, prompt, threads, pinned, closed },
}: {
  topic: Topic;
}): ReactNode {
  const [answering, setAnswering] = useView(`answering ${id}`, -1);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="me-auto min-w-0 text-xl wrap-anywhere">{title}</h2>
        <Button onClick={() => topics.update(id, { pinned: !pinned })}>
          <Pin /> {pinned ? 'Unpin' : 'Pin'}
        </Button>
        <Button onClick={() => topics.update(id, { closed: !closed })}>
          {closed ? <LockOpen /> : <Lock />} {closed ? 'Reopen' : 'Lock'}
        </Button>
      </div>
      <div className="rounded-sm bg-well p-3">
        <Thread posts={[prompt]} />
      </div>
      {threads.map((posts, index) => (
        <div
          key={index}
          className="grid grid-cols-1 gap-2 border-b px-3 pb-3 [&_li+li]:ms-11 [&_li+li]:border-s-2 [&_li+li]:ps-3"
        >
          <Thread posts={posts} />
          {!closed &&
            (answering === index ? (
              <Composer
                line
                label={`Answer ${posts[0]?.from}`}
                about={`${id} ${index}`}
                send="Post Answer"
                onSend={(text) => {
                  topics.update(id, { threads: threads.with(index, [...posts, myPost(text)]) });
                  setAnswering(-1);
                }}
              />
            ) : (
              <button
                type="button"
                aria-label={`Reply to ${posts[0]?.from}, thread ${index + 1}`}
                className="link ms-11 flex items-center gap-1 justify-self-start"
                onClick={() => setAnswering(index)}
              >
                <Reply className="size-4" /> Reply
              </button>
            ))}
        </div>
      ))}
      {closed ? (
        <p className="text-soft">This topic is closed for comments.</p>
      ) : (
        <Composer
          label="Write a reply"
          about={id}
          send="Post Reply"
          onSend={(text) => topics.update(id, { threads: [...threads, [myPost(text)]] })}
        />
      )}
    </>
  );
}

export default function Discussions(): ReactNode {
  const course = useCourse();
  const list = useList(
    'Discussions',
    topics.use().filter(({ courseId }) => courseId === course.id),
    { columns, sort: '-Pinned' },
  );
  return (
    <>
      <Heading title="Discussions">
        <FormButton
          label="New Discussion"
          icon={<Plus />}
          tone="primary"
          title="Start a discussion"
          submit="Publish"
          initial={{ title: '', text: '', pinned: true }}
          fields={[
            { name: 'title', label: 'Topic title' },
            { name: 'text', label: 'Prompt', type: 'long' },
            { name: 'pinned', label: 'Pin to the top', type: 'checkbox' },
          ]}
          onSubmit={({ text, ...topic }) =>
            void topics.add({
              ...topic,
              courseId: course.id,
              prompt: myPost(text),
              threads: [],
              closed: false,
            })
          }
        />
      </Heading>
      <Inbox
        list={list}
        preview={({ title, prompt, threads, pinned, closed }) => (
          <span className="flex items-center gap-3 py-1.5 [&_svg]:size-4 [&_svg]:shrink-0">
            <span className="min-w-0 flex-1">
              <strong className="block truncate">{title}</strong>
              <span className="flex items-center gap-1 text-xs text-soft">
                {pinned && <Pin />}
                {closed && <Lock />} {prompt.from} · {monthDay(prompt.at)}
              </span>
            </span>
            <span
              title="Replies"
              className="rounded-full border bg-card px-2.5 text-xs leading-5 font-bold"
            >
              {threads.flat().length}
            </span>
          </span>
        )}
      >
        {(topic) => <Discussion topic={topic} />}
      </Inbox>
    </>
  );
}
