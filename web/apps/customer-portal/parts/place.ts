import { useView } from '../../../kit/state/view';

export const SECTIONS = ['Overview', 'Tickets', 'Invoices', 'Usage', 'API keys'] as const;
export type Section = (typeof SECTIONS)[number];

/** `item` is the article, ticket or invoice that is open in the section. */
interface Place {
  section: Section;
  item?: string;
}

export function usePlace(): [Place, (section: Section, item?: string) => void] {
  const [place, setPlace] = useView<Place>('place', { section: 'Overview' });
  return [
    place,
    (section, item) => {
      setPlace({ section, item });
      scrollTo({ top: 0 });
    },
  ];
}
