import { day, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { collection } from '../../../kit/state/collection';
import { MATERIALS } from './specs';

export const CUSTOMER = { name: 'Maren Holt', company: 'Skyharrow Aerosystems' };

export const FILE_TYPES = ['.step', '.stp', '.iges', '.igs', '.dxf', '.pdf'];
export const LARGEST_MB = 25;
const MB = 1024 * 1024;

/** All that is kept of an upload. Its contents are never read. */
export interface Attachment {
  name: string;
  size: number;
}

export function fileSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < MB ? `${Math.round(bytes / 1024)} KB` : `${(bytes / MB).toFixed(1)} MB`;
}

export function refusalOf({ name, size }: Attachment): string | undefined {
  if (!FILE_TYPES.some((type) => name.toLowerCase().endsWith(type)))
    return `${name} is not a type that we can quote from. Send one of ${FILE_TYPES.join(', ')}.`;
  if (size === 0) return `${name} is empty. Export it again.`;
  return size > LARGEST_MB * MB ? `${name} is over the limit of ${LARGEST_MB} MB.` : undefined;
}

/** Hours of cutting for one part in aluminum. */
export const SIZES: Record<string, number> = {
  'Small, fits a hand': 0.6,
  'Medium, fits a shoebox': 1.8,
  'Large, needs two people': 6,
};
export const GRADES: Record<string, number> = { Standard: 1, Precision: 1.4 };
const [SHOP_RATE, SETUP, BASE_WEEKS, HOURS_A_WEEK, RUSH] = [140, 850, 3, 160, 1.35];
/** Each doubling of the lot takes a tenth off the time for a part. */
const LEARNING = Math.log2(0.9);

export interface Job {
  part: string;
  material: string;
  size: string;
  grade: string;
  quantity: number;
  rush: boolean;
}
export interface Quote extends Job {
  id: string;
  file: Attachment;
  sent: When;
  status: 'Estimated' | 'Ordered' | 'In production' | 'Shipped';
}

export function estimateOf({ material, size, grade, quantity, rush }: Job): {
  each: number;
  total: number;
  weeks: number;
} {
  const effort = MATERIALS.find(([name]) => name === material)?.[5] ?? 1;
  const hours = (SIZES[size] ?? 1) * (GRADES[grade] ?? 1) * effort * quantity ** (1 + LEARNING);
  const each = toCents(((SETUP + hours * SHOP_RATE) * (rush ? RUSH : 1)) / quantity);
  return {
    each,
    total: toCents(each * quantity),
    weeks: Math.ceil((BASE_WEEKS + hours / HOURS_A_WEEK) / (rush ? 2 : 1)),
  };
}

export const quotes = collection<Quote>('manufacturing.quotes', [
  {
    id: 'Q-24118',
    part: 'Bearing hub',
    material: 'Titanium Ti-6Al-4V',
    size: 'Medium, fits a shoebox',
    grade: 'Precision',
    quantity: 40,
    rush: false,
    file: { name: 'hub-4471-revC.step', size: 4_812_000 },
    sent: day(-3),
    status: 'Estimated',
  },
  {
    id: 'Q-24117',
    part: 'Actuator clevis',
    material: 'Stainless 17-4 PH',
    size: 'Small, fits a hand',
    grade: 'Standard',
    quantity: 250,
    rush: false,
    file: { name: 'clevis-2290.pdf', size: 640_000 },
    sent: day(-16),
    status: 'In production',
  },
  {
    id: 'Q-24116',
    part: 'Avionics chassis',
    material: 'Aluminum 6061-T6',
    size: 'Medium, fits a shoebox',
    grade: 'Standard',
    quantity: 60,
    rush: true,
    file: { name: 'chassis-8105.stp', size: 11_300_000 },
    sent: day(-34),
    status: 'Shipped',
  },
]);
