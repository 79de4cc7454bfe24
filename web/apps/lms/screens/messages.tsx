import { SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { recently } from '../../../kit/data/dates';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Composer, Inbox, Preview, Thread } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { ListFilters } from '../../../kit/views/list-tools';
import { Facts } from '../../../kit/views/record';
import { gradeText, useBook } from '../data/book';
import { conversations, myPost, type Conversation } from '../data/conversations';
import { codeOf, courses } from '../data/courses';
import { students } from '../data/students';
import { Heading, StudentLink } from '../parts/page';

const nameOf = ({ studentId }: Conversation): string => students.find(studentId)?.name ?? '';
const latest = ({ posts }: Conversation): string => posts.at(-1)?.at ?? '';
const column = columnsOf<Conversation>();
const columns = [
  column.text('With', nameOf),
  column.text('Subject', 'subject'),
  column.text('Text', ({ posts }) => posts.map(({ text }) => text).join(' ')),
  column.date('Date', latest),
];

function Reader({
  conversation: { id, studentId, courseId, subject, posts },
}: {
  conversation: Conversation;
}): ReactNode {
  const [student, course, book] = [students.find(studentId), courses.find(courseId), useBook()];
  const standing = student && course && book.standing(student, course);
  return (
    <>
      <h2 className="text-xl wrap-anywhere">{subject}</h2>
      <Facts
        className="border-y py-2.5"
        of={{
          Student: student && <StudentLink student={student} />,
          Course: course?.title,
          'Current grade': standing && `${gradeText(standing.total)} ${standing.letter}`,
          'Missing work': standing?.missing,
        }}
      />
      <Thread posts={posts} />
      <Composer
        label="Reply"
        about={id}
        onSend={(text) =>
          conversations.update(id, { posts: [...posts, myPost(text)], unread: false })
        }
      />
    </>
  );
}

export default function Messages(): ReactNode {
  const list = useList('Conversations', conversations.use(), {
    columns,
    sort: '-Date',
    filters: { Course: codeOf },
  });
  return (
    <>
      <Heading title="Inbox">
        <ListFilters list={list} />
        <FormButton
          label="Compose"
          icon={<SquarePen />}
          tone="primary"
          title="Compose a message"
          submit="Send Message"
          initial={{ studentId: '', subject: '', text: '' }}
          fields={[
            {
              name: 'studentId',
              label: 'To',
              options: students.use().map(({ id, name }) => [id, name]),
            },
            { name: 'subject', label: 'Subject' },
            { name: 'text', label: 'Body', type: 'long' },
          ]}
          onSubmit={({ text, ...letter }) =>
            void conversations.add({
              ...letter,
              courseId: '',
              unread: false,
              posts: [myPost(text)],
            })
          }
        />
      </Heading>
      <Inbox
        list={list}
        unread={({ unread }) => unread}
        onOpen={({ id }) => conversations.update(id, { unread: false })}
        preview={(each) => (
          <Preview
            from={nameOf(each)}
            aside={recently(latest(each))}
            subject={each.subject}
            text={each.posts.at(-1)?.text}
          />
        )}
      >
        {(conversation) => <Reader conversation={conversation} />}
      </Inbox>
    </>
  );
}
