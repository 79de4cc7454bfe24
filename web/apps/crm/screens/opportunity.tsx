import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { date } from '../../../kit/data/dates';
import { percent, wholeMoney } from '../../../kit/data/numbers';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Facts, Panel } from '../../../kit/views/record';
import { accountName, contacts } from '../data/accounts';
import {
  PRICE_BOOK,
  STAGES,
  amountOf,
  lineOf,
  opportunities,
  weightedOf,
  type Line,
  type Opportunity,
} from '../data/opportunities';
import { CONTACT_COLUMNS, without } from '../parts/columns';
import { opportunityFields } from '../parts/forms';
import { accountPath } from '../parts/objects';
import { Highlights, Missing, RecordColumns } from '../parts/page';
import { ActivityPanel, RelatedList } from '../parts/related';
import { StagePath } from '../parts/stage-path';

const column = columnsOf<Line>();

function Products({ deal: { id, lines } }: { deal: Opportunity }): ReactNode {
  return (
    <Panel
      flush
      title={`Products (${lines.length})`}
      tools={
        <FormButton
          label="Add Product"
          title="Add from the price book"
          initial={{ product: '', quantity: 1 }}
          fields={[
            { name: 'product', label: 'Product', options: Object.keys(PRICE_BOOK) },
            {
              name: 'quantity',
              label: 'Quantity',
              type: 'number',
              min: 1,
              max: 100_000,
              whole: true,
            },
          ]}
          onSubmit={({ product, quantity }) =>
            opportunities.update(id, { lines: [...lines, lineOf(product, quantity)] })
          }
        />
      }
    >
      <Table
        name="Products"
        rows={lines}
        empty="No products yet."
        columns={[
          column.text('Product', 'product'),
          column.number('Quantity', 'quantity'),
          column.number('Sales Price', 'price', wholeMoney),
          column.sum('Total Price', ({ quantity, price }) => quantity * price, wholeMoney),
          column.actions((line) => (
            <Button
              aria-label={`Remove ${line.product}`}
              onClick={() =>
                opportunities.update(id, { lines: lines.filter((each) => each !== line) })
              }
            >
              Remove
            </Button>
          )),
        ]}
      />
    </Panel>
  );
}

export default function OpportunityRecord(): ReactNode {
  const { id = '' } = useParams();
  const deal = opportunities.use().find((each) => each.id === id);
  const people = contacts.use().filter(({ accountId }) => accountId === deal?.accountId);
  if (!deal) return <Missing object="opportunities" what="Opportunity" />;
  const { name, accountId, stage } = deal;
  return (
    <>
      <Highlights
        object="opportunities"
        eyebrow="Opportunity"
        title={name}
        actions={
          <FormButton
            label="Edit"
            title={`Edit ${name}`}
            fields={opportunityFields()}
            initial={deal}
            onSubmit={(values) => opportunities.update(id, values)}
          />
        }
        of={{
          'Account Name': (
            <Link to={accountPath(accountId)} className="link">
              {accountName(deal)}
            </Link>
          ),
          'Close Date': date(deal.closes),
          Amount: wholeMoney(amountOf(deal)),
          'Opportunity Owner': deal.owner,
        }}
      />
      <StagePath deal={deal} />
      <RecordColumns side={<ActivityPanel about={{ accountId, opportunityId: id }} />}>
        <Panel title="Key fields">
          <Facts
            of={{
              Probability: percent(STAGES[stage].probability),
              'Expected Revenue': wholeMoney(weightedOf(deal)),
              'Forecast Category': STAGES[stage].category,
              'Lead Source': deal.source,
              'Next Step': deal.nextStep,
            }}
          />
        </Panel>
        <Products deal={deal} />
        <RelatedList object="contacts" rows={people} columns={without(CONTACT_COLUMNS, 'Email')} />
      </RecordColumns>
    </>
  );
}
