import type { ReactNode } from 'react';
import { ApiKeys } from '../parts/api-keys';
import { Invoices } from '../parts/invoices';
import { Overview } from '../parts/overview';
import { usePlace } from '../parts/place';
import { Tickets } from '../parts/tickets';
import { Usage } from '../parts/usage';

const VIEWS = { Overview, Tickets, Invoices, Usage, 'API keys': ApiKeys };

export default function HelpCenter(): ReactNode {
  const [{ section }] = usePlace();
  const View = VIEWS[section];
  return <View />;
}
