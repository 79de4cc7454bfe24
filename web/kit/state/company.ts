import { create } from 'zustand';
import { readStored } from './storage';

export const BRAND_KEY = 'demoportal_api_key';

/** The key that this tab was branded with, or empty. */
export const useBrandKey = create<{ key: string; refreshing: boolean }>(() => ({
  key: readStored('sessionStorage', BRAND_KEY) ?? '',
  refreshing: false,
}));

/** The customer's name, once the portal has been branded. */
export const useCompany = create<string | undefined>(() => undefined);

/** The customer's logos, sanitised: `light` was drawn for a light page. */
export const useLogos = create<{ light?: string | null; dark?: string | null }>(() => ({}));
