import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import type { Field } from '../../../kit/views/fields';
import { FormButton, type FormProps } from '../../../kit/views/form';
import { MEANINGS, logChanges, type Change, type Signature } from '../data/audit';
import { ME } from '../data/team';

interface SignedProps<Values> extends Omit<FormProps<Values>, 'onSubmit'> {
  /** What the audit trail files the change under. */
  record: string | ((values: Values) => string);
  meaning?: string;
  /** The record is new, so nothing has an old value. */
  creates?: boolean;
  /** Changes that follow from signing, beside those in the fields. */
  implies?: readonly Change[];
  /** Return a sentence to refuse. */
  onSign: (values: Values) => string | void;
}

const SIGNATURE_FIELDS: Field<Signature>[] = [
  { name: 'meaning', label: 'Meaning of signature', options: MEANINGS },
  { name: 'reason', label: 'Reason for change' },
  { name: 'signer', label: 'Signer name', hint: `Type ${ME} to sign.` },
];

function inWords<Values>({ name, options }: Field<Values>, values: Values): string {
  const value = values[name];
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  const pair = options?.find((option) => typeof option !== 'string' && option[0] === value);
  return pair?.[1] ?? String(value);
}

/** A form's props with a signature added: nothing changes unsigned, and each change is audited. */
export function signed<Values extends object>({
  record,
  meaning = 'Approval',
  creates,
  implies = [],
  onSign,
  fields,
  initial,
  children,
  submit = 'Sign and save',
  ...form
}: SignedProps<Values>): FormProps<Values & Signature> {
  return {
    ...form,
    submit,
    fields: [...fields, ...SIGNATURE_FIELDS] as Field<Values & Signature>[],
    initial: { ...initial, meaning, reason: '', signer: '' },
    children: (values) => (
      <>
        {children?.(values)}
        <p className="attestation">
          <PenLine /> Your electronic signature is the binding equivalent of your handwritten one
          (21 CFR Part 11).
        </p>
      </>
    ),
    onSubmit({ signer, meaning: meant, reason, ...rest }) {
      const values = rest as Values;
      if (signer.toLowerCase() !== ME.toLowerCase())
        return `Only ${ME}, who is signed in, can sign.`;
      const changes = [
        ...fields.map((field) => ({
          field: field.label,
          before: creates ? '' : inWords(field, initial),
          after: inWords(field, values),
        })),
        ...implies,
      ].filter(({ before, after }) => before !== after);
      if (changes.length === 0) return 'Nothing has changed, so there is nothing to sign.';
      const refusal = onSign(values);
      if (refusal) return refusal;
      logChanges(typeof record === 'string' ? record : record(values), changes, {
        signer: ME,
        meaning: meant,
        reason,
      });
      toast.success('Signed and added to the audit trail.');
    },
  };
}

export function SignedButton<Values extends object>({
  label,
  about,
  tone,
  ...form
}: SignedProps<Values> & { label: string; about?: string; tone?: 'primary' }): ReactNode {
  return <FormButton {...{ label, about, tone }} icon={<PenLine />} {...signed(form)} />;
}
