import {
  ArrowLeftRight,
  Banknote,
  Bus,
  House,
  ReceiptText,
  ShoppingBag,
  ShoppingBasket,
  Utensils,
} from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { date, monthDay } from '../../../kit/data/dates';
import { numberFormat } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Form } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import { accountOf } from '../data/accounts';
import { CATEGORIES, ledger, type Category, type Entry } from '../data/ledger';

const LOOKS = {
  Groceries: [ShoppingBasket, 145],
  Dining: [Utensils, 45],
  Shopping: [ShoppingBag, 330],
  Transportation: [Bus, 240],
  Housing: [House, 290],
  Bills: [ReceiptText, 85],
  Income: [Banknote, 165],
  Transfer: [ArrowLeftRight, 205],
} as const;
export const signedMoney = numberFormat({
  style: 'currency',
  currency: 'USD',
  signDisplay: 'exceptZero',
});

export function CategoryIcon({ of }: { of: Category }): ReactNode {
  const [Icon, hue] = LOOKS[of];
  return (
    <span
      className="grid size-10 shrink-0 place-items-center rounded-full tinted"
      style={{ '--tint': hue } as CSSProperties}
    >
      <Icon className="size-4.5" />
    </span>
  );
}

function Details({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactNode {
  const { id, name, amount, category, memo = '' } = entry;
  return (
    <Sheet title={name} onClose={onClose}>
      <Facts
        of={{
          Amount: <b>{signedMoney(amount)}</b>,
          Posted: date(entry.day),
          Account: accountOf(entry.accountId).name,
          Reference: id,
        }}
      />
      <Form
        title={`Edit ${id}`}
        submit="Save changes"
        initial={{ category, memo }}
        onCancel={onClose}
        fields={[
          { name: 'category', label: 'Category', options: CATEGORIES },
          { name: 'memo', label: 'Note', optional: true },
        ]}
        onSubmit={(values) => {
          ledger.update(id, values);
          onClose();
        }}
      />
    </Sheet>
  );
}

export function Entries({
  label,
  entries,
}: {
  label: string;
  entries: readonly Entry[];
}): ReactNode {
  const [openId, setOpenId] = useView(`${label} entry`, '');
  const open = ledger.find(openId);
  return (
    <>
      <ul aria-label={label} className="pb-2">
        {entries.map(({ id, name, category, amount, accountId, day, memo }) => (
          <li key={id}>
            <button
              type="button"
              className="flex w-full items-center gap-3.5 px-(--pad) py-2 text-start -outline-offset-2! hover:bg-well"
              onClick={() => setOpenId(id)}
            >
              <CategoryIcon of={category} />
              <span className="min-w-0 flex-1">
                <span className="block truncate font-semibold">{name}</span>
                <span className="block truncate text-[13px] text-soft">
                  {[monthDay(day), memo || category, accountOf(accountId).name].join(' · ')}
                </span>
              </span>
              <span className={`font-semibold tabular-nums ${amount > 0 ? 'text-safe' : ''}`}>
                {signedMoney(amount)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {entries.length === 0 && <p className="empty">No transactions to show.</p>}
      {open && <Details entry={open} onClose={() => setOpenId('')} />}
    </>
  );
}
