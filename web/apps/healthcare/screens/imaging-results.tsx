import type { ReactNode } from 'react';
import { numericDate } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { hasFilm } from '../data/findings';
import { useRecords } from '../data/records';
import { Activity, Missing } from '../parts/activity';
import { usePatient } from '../parts/paths';
import { Byline, RecordBody } from '../parts/record-body';
import { Viewer } from '../parts/viewer';

export default function ImagingResults(): ReactNode {
  const patient = usePatient();
  const studies = useRecords(patient).filter(({ kind }) => kind === 'Imaging');
  const [openId, setOpenId] = useView(`study ${patient.id}`, '');
  const study = studies.find(({ id }) => id === openId) ?? studies.find(hasFilm);
  if (!study) return <Missing what="Study" />;
  return (
    <Activity
      title="Imaging"
      className="reading-room grid grid-cols-1 bg-card text-ink lg:grid-cols-[minmax(0,1fr)_21rem]"
    >
      {hasFilm(study) ? (
        <Viewer patient={patient} study={study} />
      ) : (
        <p className="grid min-h-40 place-items-center bg-black text-soft">
          Only the report of this study is on file.
        </p>
      )}
      <div className="border-s">
        <ul aria-label="Studies">
          {studies.map((each) => (
            <li key={each.id}>
              <button
                type="button"
                aria-current={each === study}
                onClick={() => setOpenId(each.id)}
                className="w-full border-b px-3 py-2 text-start hover:bg-well aria-[current=true]:bg-(--sidebar) aria-[current=true]:shadow-[inset_3px_0_var(--accent)]"
              >
                <strong className="block">{each.title}</strong>
                <span className="text-soft">
                  {numericDate(each.date)} · {hasFilm(each) ? '1 image' : 'Report only'}
                </span>
              </button>
            </li>
          ))}
        </ul>
        <article className="grid grid-cols-1 gap-2 p-3">
          <h2 className="text-lg font-semibold">Radiology report</h2>
          <Byline record={study} />
          <RecordBody record={study} />
        </article>
      </div>
    </Activity>
  );
}
