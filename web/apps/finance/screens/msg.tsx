import type { ReactNode } from 'react';
import { now } from '../../../kit/data/dates';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Composer, Inbox, Preview, Thread, type Post } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { ME } from '../data/desk';
import { CONTACTS, conversations, type Conversation } from '../data/messages';
import { TICKERS, loaded, securityOf } from '../data/securities';
import { Last, Move, Ticker, clock } from '../parts/figures';
import { Screen } from '../parts/screen';

const post = (text: string): Post => ({ from: ME, at: now(), text });
const column = columnsOf<Conversation>();
const columns = [
  column.text('With', 'with'),
  column.text('Firm', 'firm'),
  column.text('Subject', 'subject'),
  column.text('Text', ({ posts }) => posts.map(({ text }) => text).join(' ')),
];

export default function Messages(): ReactNode {
  const list = useList('Messages', conversations.use(), { columns });
  return (
    <Screen
      code="MSG"
      tools={
        <FormButton
          label="Compose"
          title="New message"
          submit="Send message"
          initial={{ to: '', ticker: loaded.use(), subject: '', text: '' }}
          fields={[
            { name: 'to', label: 'To', options: CONTACTS.map(({ name }) => name) },
            { name: 'ticker', label: 'About', options: TICKERS },
            { name: 'subject', label: 'Subject' },
            { name: 'text', label: 'Body', type: 'long' },
          ]}
          onSubmit={({ to, text, ...rest }) =>
            void conversations.add({
              ...rest,
              with: to,
              firm: CONTACTS.find(({ name }) => name === to)?.firm ?? '',
              unread: false,
              posts: [post(text)],
            })
          }
        />
      }
    >
      <div className="panel grid [&_.inbox-from]:text-accent [&_.inbox-reader]:grid-rows-[auto_1fr_auto] md:[&_.inbox]:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]">
        <Inbox
          list={list}
          unread={({ unread }) => unread}
          onOpen={({ id }) => conversations.update(id, { unread: false })}
          preview={(each) => (
            <Preview
              from={`${each.with} (${each.firm})`}
              aside={clock(each.posts.at(-1)?.at ?? '')}
              subject={each.subject}
              text={each.posts.at(-1)?.text}
            />
          )}
        >
          {({ id, subject, ticker, posts }) => (
            <>
              <div className="flex flex-wrap gap-x-3 bg-(--bar) px-2 py-1">
                <h2 className="me-auto min-w-0 font-bold wrap-anywhere">{subject}</h2>
                <Ticker id={ticker} to="orders" /> <Last of={securityOf(ticker)} />{' '}
                <Move of={securityOf(ticker)} />
              </div>
              <div className="p-2 text-[1.1em]">
                <Thread posts={posts} me={ME} />
              </div>
              <Composer
                line
                label="Reply"
                about={id}
                onSend={(text) =>
                  conversations.update(id, { unread: false, posts: [...posts, post(text)] })
                }
              />
            </>
          )}
        </Inbox>
      </div>
    </Screen>
  );
}
