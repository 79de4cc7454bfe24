import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal, ModalClose, ModalTitle } from '../../kit/ui/modal';
import { usePortalName } from '../branding/branding';
import { closeDialog } from '../dialogs';
import { SidebarMenu } from './sidebar-menu';

export default function Drawer(): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      place="start"
      onClose={closeDialog}
      aria-describedby={undefined}
      className="w-72 max-w-[90vw]"
    >
      <ModalTitle className="h-13 truncate border-b ps-4 pe-12 text-[15px] leading-13 font-semibold tracking-tight">
        {usePortalName()}
      </ModalTitle>
      <ModalClose label={t('close')} />
      <SidebarMenu onChosen={closeDialog} />
    </Modal>
  );
}
