import type { ReactNode } from 'react';
import type { Tile } from '../../src/core/tile';
import './features.css';
import { PageHeading, useDocumentTitle } from './frame/page-heading';
import { useWords } from './language';

/** The heading is in the visitor's language. The tool itself is in English. */
export function ToolPage({ tool, children }: { tool: Tile; children: ReactNode }): ReactNode {
  const { title, description } = useWords().tileIn(tool);
  useDocumentTitle(title);
  return (
    <>
      <PageHeading title={title} intro={description} />
      <div dir="ltr" lang="en" className="workbench">
        {children}
      </div>
    </>
  );
}
