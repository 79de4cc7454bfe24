import { mean } from 'd3-array';
import type { ReactNode } from 'react';
import { date, type When } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import type { Course } from '../data/courses';

const DISTRICTS = [
  'Foundry Row',
  'Canal Flats',
  'Orchard Hill',
  'Garnet Park',
  'Millrace',
  'Tamarack Heights',
];
const DOUBTS = [
  'All of my visits fell on weekdays, and a weekend might tell another story.',
  'I chose blocks that I could reach on foot, which favors the center of each district.',
  'One season cannot show whether the gap is widening or closing.',
];

/** A student's paper. The same `seed` gives the same one. */
export function Essay({
  seed,
  author,
  course,
  submitted,
}: {
  seed: string;
  author: string;
  course: Course;
  submitted: When;
}): ReactNode {
  const dice = seeded(`essay ${seed}`);
  const [title, measure] = course.study;
  const sites = dice.some(DISTRICTS, 3).map((name, index) => ({
    name,
    visits: dice.between(8, 14),
    level: 100 - index * 12 - (index && dice.between(0, 7)),
  }));
  const [highest, , lowest] = sites;
  return (
    <article
      aria-label="Submission"
      className="paper grid grid-cols-1 gap-3 p-5 leading-relaxed sm:px-11 sm:py-8"
    >
      <p className="leading-snug">
        {author}
        <br />
        {course.code}: {course.title}
        <br />
        {date(submitted)}
      </p>
      <h2 className="text-center text-lg font-bold">{title}</h2>
      <p className="indent-8">
        A city reports one average, but nobody lives in the average. This paper compares {measure}{' '}
        in three districts that share a climate, a budget and a bus line. I argue that the gap
        between {highest?.name} and {lowest?.name} follows from planning choices made decades ago,
        and that it can be narrowed one block at a time.
      </p>
      <p className="indent-8">
        I made about {Math.round(mean(sites, ({ visits }) => visits) ?? 0)} visits to each district,
        following the protocol in Halvorsen (2019), and rotated their order so that none was always
        measured first. Table 1 sets the highest district at 100.
      </p>
      <table className="mx-auto w-4/5 border-y border-ink text-[13px] [&_:is(td,th)]:text-end [&_tr>:first-child]:text-start">
        <caption className="pb-1 text-start">Table 1. Index of {measure}</caption>
        <thead className="border-b">
          <tr>
            <th>District</th>
            <th>Visits</th>
            <th>Index</th>
          </tr>
        </thead>
        <tbody>
          {sites.map(({ name, visits, level }) => (
            <tr key={name}>
              <td>{name}</td>
              <td>{visits}</td>
              <td>{level}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="indent-8">
        {lowest?.name} came in {100 - (lowest?.level ?? 0)} percent below {highest?.name}, a wider
        gap than Oduya and Finch (2021) found in a larger city. {dice.pick(DOUBTS)} Even so, the
        ranking held on every visit, which chance alone is unlikely to explain.
      </p>
    </article>
  );
}
