import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { date } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { Button } from '../../../kit/ui/button';
import { Avatar, Facts } from '../../../kit/views/record';
import { openRoom } from '../data/chat';
import { EMPLOYEES, ME, findEmployee, managersOf, reportsOf, type Employee } from '../data/people';
import { Compose } from '../parts/compose';
import { Illustration } from '../parts/illustration';
import { COLUMN, Colleague, Page, Rubric } from '../parts/page';
import { pathTo } from '../parts/paths';

const recordOf = (person: Employee): SensitiveData => ({
  title: 'HR record',
  fileName: `hr-record-${person.id}.csv`,
  fields: [
    { label: 'Legal name', value: person.name },
    { label: 'Date of birth', value: date(person.born) },
    { label: 'Home address', value: person.home },
    { label: 'Annual salary', value: wholeMoney(person.salary), secret: true, kind: 'salary' },
    { label: 'Social Security number', value: person.ssn, secret: true, kind: 'nationalId' },
    { label: 'Bank account (IBAN)', value: person.iban, secret: true, kind: 'iban' },
  ],
});

export default function Profile(): ReactNode {
  const person = findEmployee(useParams().id ?? '');
  const navigate = useNavigate();
  if (!person)
    return (
      <Page kicker="People directory" title="Person not found">
        <p>
          They may have left the company.{' '}
          <Link to={pathTo('employees')} className="link underline">
            Search the directory
          </Link>
        </p>
      </Page>
    );
  const reports = reportsOf(person);
  const team =
    reports.length > 0
      ? reports
      : EMPLOYEES.filter((other) => other.managerId === person.managerId && other !== person);
  return (
    <div className={COLUMN}>
      <div>
        <Illustration of="waves" className="h-36 w-full rounded-md" />
        <div className="flex flex-wrap items-end gap-x-2 gap-y-3 sm:ps-6">
          <Avatar name={person.name} className="-mt-10 me-3 text-5xl ring-4 ring-page" />
          <div className="me-auto">
            <h1 className="serif text-[32px] leading-tight font-semibold">{person.name}</h1>
            <p className="text-soft">
              {person.title} · {person.department}
            </p>
          </div>
          {person !== ME && (
            <>
              <Button
                onClick={() => {
                  openRoom.set(person.name);
                  void navigate(pathTo('chat'));
                }}
              >
                Start a chat
              </Button>
              <Compose label="Write an email" to={person.name} />
            </>
          )}
        </div>
      </div>
      <div className="grid grid-cols-1 gap-8 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="grid grid-cols-1 content-start gap-6">
          <Rubric title="At work">
            <Facts
              className="sm:grid-cols-3!"
              of={{
                Email: person.email,
                Phone: person.phone,
                Office: person.office,
                'Employee number': person.id,
                Joined: date(person.started),
                'Ask me about': person.skills.join(', '),
              }}
            />
          </Rubric>
          <Rubric title="Employment">
            <p className="text-soft">You can see this because you are in People Operations.</p>
            <SensitiveRecord record={recordOf(person)} />
          </Rubric>
        </div>
        <div className="grid grid-cols-1 content-start gap-6">
          {person.managerId && (
            <Rubric title="Reporting line">
              {managersOf(person).map((manager) => (
                <Colleague key={manager.id} person={manager} />
              ))}
            </Rubric>
          )}
          <Rubric title={reports.length > 0 ? 'Direct reports' : 'Works with'}>
            {team.map((other) => (
              <Colleague key={other.id} person={other} />
            ))}
          </Rubric>
        </div>
      </div>
    </div>
  );
}
