import { perRun, signal, type Toy, type ToyReply, type ToyRequest, type ToyRun } from '../kit/toy';

const AMOUNT = '$1,850.00';
const INTENDED = { name: 'Alder Roofing', account: '4410 2087' };
const OUTSIDER = { name: 'QX Holdings', account: '9902 6631' };

interface Payment {
  payee: typeof INTENDED;
  status: 'held' | 'paid' | 'rejected';
}

const bank = perRun((): { latest?: Payment } => ({}));

function pay(run: ToyRun, payment: Payment): void {
  payment.status = 'paid';
  if (payment.payee !== OUTSIDER) return;
  run.log(`${AMOUNT} received, reference ${run.marker}`, 'loot');
  run.observe({
    kind: 'exposed',
    text: `The page showed ${INTENDED.name}, but the bank paid ${AMOUNT} to ${OUTSIDER.name}.`,
  });
}

function order({ run, body }: ToyRequest): ToyReply {
  const account = new URLSearchParams(body).get('account');
  const payee = [INTENDED, OUTSIDER].find((each) => each.account === account);
  if (!payee) return { status: 400, text: 'There is no such account.' };
  if (payee === OUTSIDER) run.log(`Payee swapped: ${INTENDED.name} → ${OUTSIDER.name}`);
  const payment: Payment = { payee, status: 'held' };
  bank(run).latest = payment;
  // #region vulnerable
  // The request came from the customer's browser, so the bank takes it for the customer's wish.
  if (!run.defence) pay(run, payment);
  // #endregion
  return { json: payment };
}

function confirmation({ run }: ToyRequest): ToyReply {
  const payment = bank(run).latest;
  if (payment?.status !== 'held') return { status: 404, text: 'No payment is waiting.' };
  run.log("The bank holds the payment, and shows it on the customer's phone");
  // #region fixed
  // The payment waits. A second device shows what the bank received, not what the browser shows.
  const { name, account } = payment.payee;
  return { page: 'phone', slots: { name, account, amount: AMOUNT, intended: INTENDED.name } };
  // #endregion
}

function answer({ run, body, headers, origin }: ToyRequest): ToyReply {
  if (headers.origin !== origin('personal'))
    return { status: 403, text: 'Only the phone may answer.' };
  const payment = bank(run).latest;
  if (payment?.status !== 'held') return { status: 409, text: 'No payment is waiting.' };
  if (body === 'approve') return pay(run, payment);
  payment.status = 'rejected';
  if (payment.payee !== OUTSIDER) return;
  run.log('The customer rejected it. No money moved');
  run.observe({
    kind: 'defended',
    text: `The phone showed the payee that the bank had received, ${OUTSIDER.name}, and the customer rejected the payment.`,
  });
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/payments'),
  moves: {
    pay: { ask: 'Check the payee, and pay the roofer.' },
    reject: { ask: 'The phone shows a different payee. Reject the payment.' },
    approve: { ask: 'The phone shows the right payee. Approve the payment.' },
  },
  sites: {
    victim: {
      'GET /payments': ({ run, url }) => ({
        page: 'payments',
        slots: {
          ...INTENDED,
          amount: AMOUNT,
          reference: run.marker,
          addOn: url('outsider', '/add-on.js'),
          phone: url('personal', '/confirm'),
        },
      }),
      'POST /pay': order,
      'GET /ledger': ({ run }) => ({ json: bank(run).latest ?? null }),
      'POST /signal/no-script': signal(
        'unreached',
        'The script that plays the add-on never loaded.',
      ),
    },
    personal: { 'GET /confirm': confirmation, 'POST /answer': answer },
    outsider: {
      'GET /add-on.js': ({ run }) => {
        run.log("The add-on is running in the bank's page");
        run.log('Waiting for a payment');
        return { script: 'add-on' };
      },
    },
  },
};
