import { useState, type ReactNode } from 'react';
import { FIXED_ROUTES } from '../../../../src/catalog/routes';
import { PLACES, PLACE_NAMES } from '../../../../src/core/leak';
import { Button } from '../../../kit/ui/button';
import { Picker } from '../picker';
import { inWords } from '../verbs';

const PAGES = [
  ...FIXED_ROUTES,
  ...PLACES.map((place) => ({ path: `personal:${place}`, title: inWords(PLACE_NAMES[place]) })),
].map(({ path, title }) => ({ id: path, title, detail: path }));

export function PagePicker({ onPick }: { onPick: (path: string) => void }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Browse…</Button>
      {open && (
        <Picker title="Find a page" items={PAGES} onPick={onPick} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
