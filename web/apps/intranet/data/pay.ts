import { range, sum } from 'd3-array';
import { lastDayOfMonth } from 'date-fns';
import { day, onWorkday, toDay, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { slot } from '../../../kit/state/visitor';
import { ME } from './people';

const PERIODS_A_YEAR = 24;
const RATE_SO_FAR = 4;
export const MATCHED_RATE = 5;
export const HIGHEST_RATE = 15;
const STANDARD_DEDUCTION = 15_000;
const BRACKETS = [
  [0, 0.1],
  [12_000, 0.12],
  [48_500, 0.22],
  [103_500, 0.24],
] as const;

/** In percent. It applies from the next pay date, and leaves issued statements alone. */
export const retirementRate = slot('data', 'intranet.retirement', RATE_SO_FAR);

export const SECTIONS = ['Earnings', 'Taxes', 'Deductions'] as const;
export type Section = (typeof SECTIONS)[number];
export interface PayLine {
  section: Section;
  name: string;
  basis: string;
  amount: number;
}
export interface Payslip {
  from: When;
  to: When;
  paid: When;
  upcoming: boolean;
  lines: (PayLine & { yearToDate: number })[];
}

function federalTax(yearlyPay: number): number {
  const taxable = yearlyPay - STANDARD_DEDUCTION;
  return sum(
    BRACKETS,
    ([floor, rate], index) =>
      rate * Math.max(0, Math.min(taxable, BRACKETS[index + 1]?.[0] ?? taxable) - floor),
  );
}

export const BASE_PAY = toCents(ME.salary / PERIODS_A_YEAR);

export function linesAt(rate: number): PayLine[] {
  const [stipend, medical, dental] = [40, 112.5, 18.25];
  const retirement = toCents((BASE_PAY * rate) / 100);
  // Health premiums escape every tax. Retirement savings escape income tax only.
  const wages = BASE_PAY + stipend - medical - dental;
  const income = wages - retirement;
  const line = (section: Section, name: string, basis: string, amount: number): PayLine => ({
    section,
    name,
    basis,
    amount: toCents(amount),
  });
  return [
    line('Earnings', 'Regular salary', '86.67 hours', BASE_PAY),
    line('Earnings', 'Home office stipend', 'Taxable', stipend),
    line(
      'Taxes',
      'Federal income tax',
      'Single',
      federalTax(income * PERIODS_A_YEAR) / PERIODS_A_YEAR,
    ),
    line('Taxes', 'Social Security', '6.2%', wages * 0.062),
    line('Taxes', 'Medicare', '1.45%', wages * 0.0145),
    line('Taxes', 'State income tax', '4.4%', income * 0.044),
    line('Deductions', '401(k) retirement', `${rate}% pre-tax`, retirement),
    line('Deductions', 'Medical plan', 'Pre-tax', medical),
    line('Deductions', 'Dental and vision', 'Pre-tax', dental),
  ];
}

export const totalOf = (lines: PayLine[], section: Section): number =>
  toCents(sum(lines, (line) => (line.section === section ? line.amount : 0)));
export const netOf = (lines: PayLine[]): number =>
  toCents(totalOf(lines, 'Earnings') - totalOf(lines, 'Taxes') - totalOf(lines, 'Deductions'));

/** Half a month, counted from this year's start. It is paid on its last working day. */
function periodOf(count: number): Pick<Payslip, 'from' | 'to' | 'paid'> {
  const [year, month, late] = [new Date().getFullYear(), Math.floor(count / 2), count % 2 !== 0];
  const from = new Date(year, month, late ? 16 : 1);
  const to = toDay(late ? lastDayOfMonth(from) : new Date(year, month, 15));
  return { from: toDay(from), to, paid: onWorkday(to, -1) };
}

/** The next statement, or one so many before it. */
export function payslip(back: number, rate: number): Payslip {
  const today = new Date();
  const current = today.getMonth() * 2 + (today.getDate() > 15 ? 1 : 0);
  const count = (periodOf(current).paid < day() ? current + 1 : current) - back;
  const earlierThisYear = (count + PERIODS_A_YEAR) % PERIODS_A_YEAR;
  const issued = linesAt(RATE_SO_FAR);
  return {
    ...periodOf(count),
    upcoming: back === 0,
    lines: (back === 0 ? linesAt(rate) : issued).map((line, index) => ({
      ...line,
      yearToDate: toCents(line.amount + earlierThisYear * (issued[index]?.amount ?? 0)),
    })),
  };
}

export const recentPayslips = (rate: number): Payslip[] =>
  range(12).map((back) => payslip(back, rate));
