import { create } from 'zustand';

/** The customer's name, once the portal has been branded. */
export const useCompany = create<string | undefined>(() => undefined);
