import { Command as Menu } from 'cmdk';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Modal, ModalTitle } from '../../kit/ui/modal';
import { withBrandKey } from '../branding/branding';
import { closeDialog } from '../dialogs';
import { ICONS } from '../icons';
import { useShownTiles } from '../tiles/shown-tiles';
import { commandsFor, matching, type Command } from './commands';

function Row({ command, onRun }: { command: Command; onRun: () => void }): ReactNode {
  const Icon = ICONS[command.icon];
  return (
    <Menu.Item
      value={command.id}
      data-prefetch={typeof command.action === 'string' ? command.action : undefined}
      onSelect={onRun}
      className="flex cursor-pointer items-center gap-3 rounded-lg px-3 py-2 text-sm data-[selected=true]:bg-accent/10"
    >
      {Icon && <Icon className="size-4 shrink-0 text-soft" />}
      <span className="max-w-[60%] shrink-0 truncate font-medium">{command.label}</span>
      <span className="truncate text-[13px] text-soft">{command.description}</span>
      <span className="ms-auto text-xs whitespace-nowrap text-soft">{command.category}</span>
    </Menu.Item>
  );
}

export default function Palette(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [query, setQuery] = useState('');
  const commands = matching(commandsFor(useShownTiles() ?? [], t), query);

  function run({ action }: Command): void {
    closeDialog();
    if (typeof action === 'string') void navigate(withBrandKey(action));
    else action();
  }

  return (
    <Modal
      place="top"
      onClose={closeDialog}
      aria-describedby={undefined}
      className="w-[min(38rem,94vw)]"
    >
      <ModalTitle className="sr-only">{t('palette.title')}</ModalTitle>
      {/* Its Ctrl+K would move the selection instead of closing the palette. */}
      <Menu label={t('palette.title')} shouldFilter={false} vimBindings={false}>
        <div className="flex items-center gap-3 border-b px-4">
          <Search className="size-4 text-soft" />
          <Menu.Input
            value={query}
            onValueChange={setQuery}
            placeholder={t('palette.hint')}
            className="h-12 min-w-0 flex-1 outline-none! placeholder:text-soft"
          />
        </div>
        {commands.length === 0 && (
          <p role="status" className="px-6 pt-8 pb-4 text-center text-sm text-soft">
            {t('palette.noMatch')}
          </p>
        )}
        <Menu.List
          label={t('palette.title')}
          className="max-h-[min(24rem,60vh)] scroll-py-2 overflow-y-auto p-2 [scrollbar-width:thin]"
        >
          {commands.map((command) => (
            <Row key={command.id} command={command} onRun={() => run(command)} />
          ))}
        </Menu.List>
      </Menu>
    </Modal>
  );
}
