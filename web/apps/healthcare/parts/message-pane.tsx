import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { toast } from 'sonner';
import { now } from '../../../kit/data/dates';
import { Button, buttonClass } from '../../../kit/ui/button';
import { Composer, Thread } from '../../../kit/views/inbox';
import { Facts } from '../../../kit/views/record';
import { conflictsOf, inWords, useAllergies } from '../data/allergies';
import { audit } from '../data/audit';
import { reviewed } from '../data/labs';
import { messages, type Message } from '../data/messages';
import { useMedications } from '../data/orders';
import { fullName, patientOf } from '../data/patients';
import { recordKey, useRecords } from '../data/records';
import { ME } from '../data/staff';
import { Mrn, ageAndSex } from './identifiers';
import { chartPath } from './paths';
import { RecordBody } from './record-body';

export function MessagePane({ message, done }: { message: Message; done: boolean }): ReactNode {
  const { id, medication, posts } = message;
  const patient = patientOf(message);
  const [known, medications] = [useAllergies(patient), useMedications(patient)];
  const record = useRecords(patient).find((each) => each.id === message.recordId);
  const reply = (text: string): void =>
    messages.update(id, { posts: [...posts, { from: ME, at: now(), text }] });

  function finish(): void {
    if (record) reviewed.set([...reviewed.get(), recordKey(patient, record)]);
    else messages.update(id, { done: true });
  }
  function approve(name: string): void {
    const conflicts = conflictsOf(name, known);
    if (conflicts.length > 0)
      return void toast.error(
        `Not refilled: ${fullName(patient)} is allergic to ${inWords(conflicts)}.`,
      );
    if (medications.some((each) => each.name === name && !each.taking))
      return void toast.error(`Not refilled: ${fullName(patient)} no longer takes it.`);
    reply('Approved: 90 days, with three refills.');
    audit(patient, 'Approved a refill', name);
    finish();
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="me-auto text-lg font-semibold">{message.subject}</h2>
        {!done && medication && (
          <Button tone="primary" onClick={() => approve(medication)}>
            Approve refill
          </Button>
        )}
        {!done && (
          <Button onClick={finish}>
            <Check /> Mark done
          </Button>
        )}
        <Link to={chartPath(patient)} className={buttonClass()}>
          Open chart
        </Link>
      </div>
      <Facts
        className="bg-(--sidebar) p-3"
        of={{
          Patient: (
            <>
              <strong>{fullName(patient)}</strong>, {ageAndSex(patient)}
              <br />
              <Mrn patient={patient} />
            </>
          ),
          'Allergic to': inWords(known) || 'None known',
          Phone: patient.phone,
          Takes: medications
            .filter(({ taking }) => taking)
            .map(({ name }) => name.split(' ')[0])
            .join(', '),
        }}
      />
      {record && <RecordBody record={record} />}
      {posts.length > 0 && <Thread posts={posts} me={ME} />}
      <div className="pe-10">
        <Composer label={record ? 'Comment to the patient' : 'Reply'} about={id} onSend={reply} />
      </div>
    </>
  );
}
