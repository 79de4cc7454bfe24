import clsx from 'clsx';
import { Circle, CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuizQuestion } from '../../../src/core/lab';
import { noteAnswer, progress } from './progress';

function Question({
  lab,
  number,
  question: { question, options, answer, why },
}: {
  lab: string;
  number: number;
  question: QuizQuestion;
}): ReactNode {
  const { t } = useTranslation();
  const given = progress.use()[lab]?.answers?.[number];
  return (
    <div
      role="group"
      aria-label={question}
      className="grid content-start gap-1.5 rounded-xl border bg-card p-4 text-sm shadow-xs"
    >
      <p dir="ltr" lang="en" className="mb-1 font-medium">
        {question}
      </p>
      {options.map((option, index) => {
        const [right, wrong] = [
          given && index === answer,
          given?.chosen === index && index !== answer,
        ];
        const Icon = right ? CircleCheck : wrong ? CircleX : Circle;
        return (
          <button
            key={option}
            type="button"
            dir="ltr"
            lang="en"
            aria-pressed={given?.chosen === index}
            aria-disabled={Boolean(given)}
            onClick={() => noteAnswer(lab, number, index, index === answer)}
            className={clsx(
              'flex gap-2.5 rounded-lg border px-3 py-2 text-start text-[13px]',
              right && 'border-safe/50 bg-safe/8',
              wrong && 'border-danger/50 bg-danger/8',
              given ? 'cursor-default!' : 'hover:bg-well',
            )}
          >
            <Icon
              className={clsx(
                'mt-0.5 size-4 shrink-0',
                right ? 'text-safe' : wrong ? 'text-danger' : 'text-soft',
              )}
            />{' '}
            {option}
          </button>
        );
      })}
      <p role="status" className="text-[13px] text-soft not-empty:mt-1">
        {given && (
          <>
            <strong className={given.right ? 'text-safe' : 'text-danger'}>
              {given.right ? t('labs.right') : t('labs.wrong')}
            </strong>{' '}
            <bdi lang="en">{why}</bdi>
          </>
        )}
      </p>
    </div>
  );
}

export function Quiz({ lab, questions }: { lab: string; questions: QuizQuestion[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <section aria-labelledby="quiz">
      <h2 id="quiz" className="mb-3 text-[15px] font-semibold tracking-tight">
        {t('labs.quiz')}
      </h2>
      <div className="grid grid-cols-1 gap-3.5 @3xl:grid-cols-2">
        {questions.map((question, number) => (
          <Question key={number} lab={lab} number={number} question={question} />
        ))}
      </div>
    </section>
  );
}
