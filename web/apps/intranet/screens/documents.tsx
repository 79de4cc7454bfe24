import { FileSpreadsheet, FileText, Folder } from 'lucide-react';
import type { ReactNode } from 'react';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ListFilters, ListSearch } from '../../../kit/views/list-tools';
import { LABELS, fileNameOf, files, type LibraryFile } from '../data/documents';
import { named } from '../data/people';
import { FilePreview, LABEL_RULES, LABEL_TONES } from '../parts/file-preview';
import { Page, Rubric, SideChoice } from '../parts/page';
import { profilePath } from '../parts/paths';

const ALL = 'All files';
const column = columnsOf<LibraryFile>();

export default function Documents(): ReactNode {
  const all = files.use();
  const [folder, setFolder] = useView('folder', ALL);
  const [openId, setOpenId] = useView('file', '');
  const inFolder = (name: string): LibraryFile[] =>
    all.filter((file) => name === ALL || file.folder === name);
  const list = useList('Documents', inFolder(folder), {
    sort: '-Modified',
    filters: { Sensitivity: ({ label }) => label },
    columns: [
      column.text('Name', fileNameOf, (file) => (
        <button
          type="button"
          className="flex items-center gap-2.5 py-0.5 font-semibold hover:underline"
          onClick={() => setOpenId(file.id)}
        >
          {typeof file.content === 'string' ? (
            <FileText className="size-5 text-(--series-3)" />
          ) : (
            <FileSpreadsheet className="size-5 text-(--series-0)" />
          )}
          {fileNameOf(file)}
        </button>
      )),
      column.status('Sensitivity', 'label', LABEL_TONES),
      column.text('Folder', 'folder'),
      column.link('Owner', 'owner', ({ owner }) => profilePath(named(owner).id)),
      column.date('Modified', 'modified'),
    ],
  });
  const open = all.find(({ id }) => id === openId);
  return (
    <Page
      kicker="Shared library"
      title="Documents"
      actions={
        <>
          <ListSearch list={list} />
          <ListFilters list={list} />
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-7 lg:grid-cols-[15rem_minmax(0,1fr)]">
        <div className="grid grid-cols-1 gap-4">
          <nav aria-label="Folders">
            {[ALL, ...new Set(all.map((file) => file.folder))].map((name) => (
              <SideChoice
                key={name}
                label={name}
                icon={<Folder className="fill-(--series-2) text-(--series-2)" />}
                aside={inFolder(name).length}
                chosen={name === folder}
                onChoose={() => setFolder(name)}
              />
            ))}
          </nav>
          <Rubric title="What the labels mean">
            {LABELS.map((label) => (
              <p key={label}>
                <Badge tone={LABEL_TONES[label]}>{label}</Badge>
                <span className="mt-1 block text-[13px] text-soft">{LABEL_RULES[label]}</span>
              </p>
            ))}
          </Rubric>
        </div>
        <div className="panel">
          <Grid list={list} />
        </div>
      </div>
      {open && <FilePreview file={open} onClose={() => setOpenId('')} />}
    </Page>
  );
}
