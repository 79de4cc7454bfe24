import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Form } from '../../../kit/views/form';
import { SwitchRow } from '../../../kit/views/switch-row';
import { storeSettings } from '../data/store';
import { TitleBar } from '../parts/page';

function Section({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-x-8 gap-y-2 border-t pt-4 md:grid-cols-[15rem_minmax(0,1fr)]">
      <div>
        <h2 className="text-sm font-semibold">{title}</h2>
        <p className="text-soft">{about}</p>
      </div>
      <div className="panel p-4">{children}</div>
    </section>
  );
}

export default function StoreSettings(): ReactNode {
  const settings = storeSettings.use();
  const { street, city, carrier, holdAt, lowStock } = settings;
  const change = (part: Partial<typeof settings>): void =>
    storeSettings.set({ ...settings, ...part });
  function save(part: Partial<typeof settings>): void {
    change(part);
    toast.success('Settings saved');
  }
  return (
    <div className="mx-auto grid w-full max-w-250 grid-cols-1 gap-4">
      <TitleBar title="Settings" />
      <Section title="Shipping and delivery" about="Printed on each shipping label.">
        <Form
          title="Shipping origin"
          submit="Save origin"
          initial={{ street, city, carrier }}
          onSubmit={save}
          fields={[
            { name: 'street', label: 'Ship from' },
            { name: 'city', label: 'City, state and ZIP' },
            {
              name: 'carrier',
              label: 'Service',
              options: ['Parcelway Ground', 'Parcelway Express', 'Parcelway Overnight'],
            },
          ]}
        />
      </Section>
      <Section
        title="Order processing"
        about="How an order moves from checkout to the packing bench, and back."
      >
        <SwitchRow
          label="Hold risky orders"
          hint="They stay off the pick list until they are approved."
          checked={settings.holdRisky}
          onChange={(holdRisky) => change({ holdRisky })}
        />
        <SwitchRow
          label="Require a scan for each item"
          hint="Packers cannot tick items off by hand."
          checked={settings.scanOnly}
          onChange={(scanOnly) => change({ scanOnly })}
        />
        <SwitchRow
          label="Restock refunded items"
          hint="The default for each new refund."
          checked={settings.restock}
          onChange={(restock) => change({ restock })}
        />
      </Section>
      <Section title="Thresholds" about="These set the counts in the sidebar.">
        <Form
          title="Thresholds"
          submit="Save thresholds"
          initial={{ holdAt, lowStock }}
          onSubmit={save}
          fields={[
            {
              name: 'holdAt',
              label: 'Hold at a risk score of',
              type: 'number',
              whole: true,
              min: 1,
              max: 100,
            },
            { name: 'lowStock', label: 'Stock is low at', type: 'number', whole: true, max: 1000 },
          ]}
        />
      </Section>
    </div>
  );
}
