import { create } from 'zustand';

/** The customer's name, once the portal has been branded. */
export const useCompany = create<string | undefined>(() => undefined);

/** The customer's logos, sanitised: `light` was drawn for a light page. */
export const useLogos = create<{ light?: string | null; dark?: string | null }>(() => ({}));
