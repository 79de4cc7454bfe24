import { ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { Form } from '../../../kit/views/form';
import type { Customer } from '../data/customers';
import { MOST_ATTEMPTS, verify, type LiveCall } from '../data/phone';

const BANNER =
  'panel flex items-center gap-2.5 border-s-4 px-3 py-2.5 [&>svg]:size-5 [&>svg]:shrink-0';

/** `call` is the one in progress with this customer, if there is one. */
export function Verification({
  customer,
  call,
}: {
  customer: Customer;
  call?: LiveCall;
}): ReactNode {
  if (!call)
    return (
      <p className={`${BANNER} text-soft`}>
        <ShieldQuestion /> Not on a call with this customer. Account actions open once a caller is
        verified.
      </p>
    );
  if (call.verified)
    return (
      <p role="status" className={`${BANNER} border-s-safe font-semibold text-safe`}>
        <ShieldCheck /> Caller verified. Account actions are open until the call ends.
      </p>
    );
  if (call.failures >= MOST_ATTEMPTS)
    return (
      <p role="alert" className={`${BANNER} border-s-danger font-semibold text-danger`}>
        <ShieldAlert /> Verification failed {MOST_ATTEMPTS} times. Share nothing, and wrap up as Not
        verified.
      </p>
    );
  return (
    <section
      aria-label="Caller verification"
      className="panel grid grid-cols-1 gap-4 border-s-4 border-s-caution p-3 md:grid-cols-2"
    >
      <div className="grid content-start gap-1.5">
        <h2 className="eyebrow">Live transcript</h2>
        <p className="me-6 rounded-lg rounded-bl-none bg-well px-2.5 py-1.5">{call.opening}</p>
        <p className="ms-auto rounded-lg rounded-br-none bg-accent/10 px-2.5 py-1.5">
          May I have your billing ZIP and support PIN?
        </p>
        <p className="me-6 rounded-lg rounded-bl-none bg-well px-2.5 py-1.5">{call.answer}</p>
      </div>
      <div className="grid content-start gap-1.5 [&_.form-fields]:grid-cols-2">
        <h2 className="eyebrow">Caller not verified</h2>
        <Form
          title={`Identity of ${customer.name}`}
          submit="Verify caller"
          initial={{ zip: '', pin: '' }}
          fields={[
            { name: 'zip', label: 'Billing ZIP' },
            { name: 'pin', label: 'Support PIN', type: 'password' },
          ]}
          onSubmit={(given) => verify(call, customer, given)}
        />
      </div>
    </section>
  );
}
