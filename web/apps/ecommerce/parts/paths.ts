import { useNavigate, useSearchParams } from 'react-router';

export const pathTo = (screen: string): string => `/demo/ecommerce/${screen}`;

/** Opens a record on its screen. Its id is in the address, so Back returns to the list. */
export function useOpen(): (screen: string, id: string) => void {
  const navigate = useNavigate();
  return (screen, id) => void navigate(`${pathTo(screen)}?id=${id}`);
}

export const useOpenId = (): string | undefined => useSearchParams()[0].get('id') ?? undefined;
