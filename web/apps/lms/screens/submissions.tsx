import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { dateTime } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { Button, IconButton } from '../../../kit/ui/button';
import { Composer, Thread } from '../../../kit/views/inbox';
import { Choice } from '../../../kit/views/list-tools';
import type { Assignment } from '../data/assignments';
import { gradeText, useBook } from '../data/book';
import { myPost } from '../data/conversations';
import { rosterOf, type Course } from '../data/courses';
import { changeMark, markKey, needsGrading, scored } from '../data/marks';
import { CRITERIA, UNRATED, rubricTotal } from '../data/rubric';
import type { Student } from '../data/students';
import { settings } from '../data/university';
import { Essay } from '../parts/essay';
import { Heading, TONES } from '../parts/page';
import { choose, useChosen, useCourse, useStudent } from '../parts/place';
import { Rubric } from '../parts/rubric';

function Assessment({
  student,
  work,
  course,
}: {
  student: Student;
  work: Assignment;
  course: Course;
}): ReactNode {
  const [book, key] = [useBook(), markKey(student, work)];
  const [mark, standing] = [book.mark(student, work), book.standing(student, course)];
  const [{ ratings, refusal }, setDraft] = useView<{ ratings: number[]; refusal?: string }>(
    `rubric ${key}`,
    { ratings: mark.ratings },
  );
  const total = rubricTotal(work.points, ratings);
  function post(): void {
    const left = CRITERIA.filter((_, index) => ratings[index] === UNRATED).map(({ name }) => name);
    if (left.length > 0)
      return setDraft({
        ratings,
        refusal: `Rate every criterion first. Still to rate: ${left.join(', ')}.`,
      });
    changeMark(student, work, { ...scored(mark, total), ratings });
  }
  return (
    <div className="grid grid-cols-1 content-start gap-3">
      <p className="flex flex-wrap items-center justify-between gap-2">
        <span>
          <strong>Submitted:</strong> {dateTime(mark.submitted) || 'not yet'}
        </span>
        <Badge tone={TONES[mark.status]}>
          {mark.status || (mark.submitted ? 'On time' : 'Awaited')}
        </Badge>
      </p>
      <Rubric
        points={work.points}
        ratings={ratings}
        onRate={(criterion, rating) => setDraft({ ratings: ratings.with(criterion, rating) })}
      />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div>
          <p className="text-lg leading-tight">
            Total:{' '}
            <output aria-label="Rubric total" className="font-bold">
              {total}
            </output>{' '}
            / {work.points}
          </p>
          <p role="status" className="text-xs text-soft">
            {mark.score === null ? 'Not posted' : `${mark.score} posted`} · Course grade{' '}
            {gradeText(standing.total)} {standing.letter}
          </p>
        </div>
        <Button tone="primary" onClick={post}>
          Post to Gradebook
        </Button>
      </div>
      {refusal && (
        <p role="alert" className="font-bold text-danger">
          {refusal}
        </p>
      )}
      {mark.comments.length > 0 && <Thread posts={mark.comments} />}
      <Composer
        label="Add a comment"
        about={key}
        send="Comment"
        onSend={(text) => changeMark(student, work, { comments: [...mark.comments, myPost(text)] })}
      />
    </div>
  );
}

export default function RubricGrader(): ReactNode {
  const [course, book, { assignmentId }, { anonymous }] = [
    useCourse(),
    useBook(),
    useChosen(),
    settings.use(),
  ];
  const roster = rosterOf(course);
  const student = useStudent(roster);
  const papers = book.workIn(course).filter(({ group }) => group === 'Papers');
  const work = papers.find(({ id }) => id === assignmentId) ?? papers.at(-1);
  if (!work)
    return (
      <>
        <Heading title="Rubric Grader" />
        <p className="empty">Publish an assignment in the Papers group to grade it here.</p>
      </>
    );
  const nameOf = (each: Student): string =>
    anonymous ? `Student ${roster.indexOf(each) + 1}` : each.name;
  const step = (by: number): void =>
    choose({ studentId: nth(roster, roster.indexOf(student) + by).id });
  const { submitted } = book.mark(student, work);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 rounded-sm bg-(--rail) px-3 py-2 text-white [&_.button]:text-ink">
        <h1 className="me-2 text-lg">Rubric Grader</h1>
        <Choice
          label="Assignment"
          value={work.id}
          options={papers.map(({ id, title }) => [id, title] as const)}
          onChange={(id) => choose({ assignmentId: id })}
        />
        <p className="ms-auto me-2">
          {book.ungraded(course, work)} to grade · {roster.indexOf(student) + 1} of {roster.length}
        </p>
        <IconButton tone="plain" label="Previous student" onClick={() => step(-1)}>
          <ArrowLeft />
        </IconButton>
        <Choice
          label="Student"
          value={student.id}
          onChange={(studentId) => choose({ studentId })}
          options={roster.map(
            (each) =>
              [
                each.id,
                nameOf(each) + (needsGrading(book.mark(each, work)) ? ' (to grade)' : ''),
              ] as const,
          )}
        />
        <IconButton tone="plain" label="Next student" onClick={() => step(1)}>
          <ArrowRight />
        </IconButton>
      </div>
      <div className="grid grid-cols-1 gap-4 xl:grid-cols-[minmax(0,1fr)_30rem]">
        <div className="bg-well p-3 sm:p-4">
          {submitted ? (
            <Essay
              seed={markKey(student, work)}
              author={nameOf(student)}
              course={course}
              submitted={submitted}
            />
          ) : (
            <p className="empty">{nameOf(student)} has not handed this in.</p>
          )}
        </div>
        <Assessment student={student} work={work} course={course} />
      </div>
    </>
  );
}
