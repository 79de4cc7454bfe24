import { recently } from '../../../kit/data/dates';
import { columnsOf } from '../../../kit/views/column';
import { OUTCOME_TONES, minutes, type Call } from '../data/calls';
import { customerName } from '../data/customers';
import { customerPath } from './paths';

const column = columnsOf<Call>();

export const CALL_COLUMNS = [
  column.date('Time', 'at', recently),
  column.link('Customer', customerName, ({ customerId }) => customerPath(customerId)),
  column.text('Reason', 'reason'),
  column.number('Handle time', 'handled', minutes),
  column.status('Disposition', 'disposition', OUTCOME_TONES),
];
