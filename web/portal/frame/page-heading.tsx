import { useEffect, type ReactNode } from 'react';
import { usePortalName } from '../branding/branding';

/** With no page named, the tab has the portal's name alone. */
export function useDocumentTitle(page?: string): void {
  const portalName = usePortalName();
  useEffect(() => {
    document.title = page ? `${page} · ${portalName}` : portalName;
  }, [page, portalName]);
}

export function PageHeading({
  title,
  intro,
  children,
}: {
  title: string;
  intro: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-4 pt-8 pb-6">
      <div className="min-w-0 flex-1 basis-96">
        <h1 className="text-[26px] leading-tight font-semibold tracking-tight">{title}</h1>
        <p className="mt-1.5 text-sm text-soft">{intro}</p>
      </div>
      {children}
    </div>
  );
}
