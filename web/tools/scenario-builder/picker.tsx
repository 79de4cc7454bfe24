import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { hasWords } from '../../../src/core/text';
import { Modal, ModalTitle } from '../../kit/ui/modal';

export interface Item {
  id: string;
  title: string;
  detail: string;
  icon?: ReactNode;
}

/** A dialog to choose one of many, by typing or pointing. */
export function Picker({
  title,
  items,
  onPick,
  onClose,
}: {
  title: string;
  items: Item[];
  onPick: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const [query, setQuery] = useState('');
  const found = [
    ...new Set([
      ...items.filter((item) => hasWords(item.title, query)),
      ...items.filter((item) => hasWords(`${item.title} ${item.detail}`, query)),
    ]),
  ];
  return (
    <Modal
      place="top"
      onClose={onClose}
      aria-describedby={undefined}
      dir="ltr"
      lang="en"
      className="w-[min(40rem,94vw)]"
    >
      <ModalTitle className="sr-only">{title}</ModalTitle>
      <Command label={title} shouldFilter={false} vimBindings={false}>
        <div className="flex items-center gap-3 border-b px-4">
          <Search className="size-4 text-soft" />
          <Command.Input
            value={query}
            onValueChange={setQuery}
            placeholder={title}
            className="h-12 min-w-0 flex-1 outline-none! placeholder:text-soft"
          />
        </div>
        {found.length === 0 && (
          <p role="status" className="px-6 pt-8 pb-4 text-center text-sm text-soft">
            Nothing matches.
          </p>
        )}
        <Command.List
          label={title}
          className="max-h-[min(26rem,60vh)] scroll-py-2 overflow-y-auto p-2 [scrollbar-width:thin]"
        >
          {found.map((item) => (
            <Command.Item
              key={item.id}
              value={item.id}
              onSelect={() => {
                onClose();
                onPick(item.id);
              }}
              className="flex cursor-pointer items-center gap-3 rounded-lg px-3 py-1.5 text-sm data-[selected=true]:bg-accent/10"
            >
              {item.icon}
              <span className="max-w-[65%] shrink-0 truncate font-medium">{item.title}</span>
              <span className="truncate text-[13px] text-soft">{item.detail}</span>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Modal>
  );
}
