import type { LabManifest } from '../core/lab';
import { clickjacking } from '../labs/clickjacking/lab';
import { formjacking } from '../labs/formjacking/lab';
import { xssReflected } from '../labs/xss-reflected/lab';

export const LABS: readonly LabManifest[] = [xssReflected, formjacking, clickjacking];

export function findLab(id: string): LabManifest | undefined {
  return LABS.find((lab) => lab.id === id);
}

export function labPath(id: string): string {
  return `/secdemo/${id}`;
}
