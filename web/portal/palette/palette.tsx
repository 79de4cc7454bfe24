import { Command as Menu } from 'cmdk';
import { Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { withBrandKey } from '../branding';
import { useShownTiles } from '../dashboard/tile-grid';
import { ICONS } from '../icons';
import { commandsFor, matching, type Command } from './commands';

function Row({ command, onRun }: { command: Command; onRun: () => void }): ReactNode {
  const Icon = ICONS[command.icon];
  return (
    <Menu.Item
      value={command.id}
      onSelect={onRun}
      className="flex cursor-pointer items-center gap-3 rounded-lg px-3 py-2 text-sm data-[selected=true]:bg-accent/12"
    >
      {Icon && <Icon className="size-4 shrink-0 text-soft" />}
      <span className="font-medium whitespace-nowrap">{command.label}</span>
      <span className="truncate text-[13px] text-soft">{command.description}</span>
      <span className="ms-auto text-xs whitespace-nowrap text-soft">{command.category}</span>
    </Menu.Item>
  );
}

export default function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [query, setQuery] = useState('');
  const commands = matching(commandsFor(useShownTiles() ?? [], t), query);

  function run({ action }: Command): void {
    onClose();
    if (typeof action === 'string') void navigate(withBrandKey(action));
    else action();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 bg-black/45" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-x-0 top-[14vh] z-50 mx-auto w-[min(38rem,94vw)] overflow-hidden rounded-xl border bg-card shadow-2xl"
        >
          <Dialog.Title className="sr-only">{t('palette')}</Dialog.Title>
          {/* Its Ctrl+K would move the selection instead of closing the palette. */}
          <Menu label={t('palette')} shouldFilter={false} vimBindings={false}>
            <div className="flex items-center gap-3 border-b px-4">
              <Search className="size-4 text-soft" />
              <Menu.Input
                value={query}
                onValueChange={setQuery}
                placeholder={t('paletteHint')}
                className="h-12 flex-1 outline-none!"
              />
            </div>
            <Menu.List className="max-h-[min(24rem,60vh)] scroll-py-2 overflow-y-auto p-2">
              <Menu.Empty className="p-6 text-center text-sm text-soft">{t('noMatch')}</Menu.Empty>
              {commands.map((command) => (
                <Row key={command.id} command={command} onRun={() => run(command)} />
              ))}
            </Menu.List>
          </Menu>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
