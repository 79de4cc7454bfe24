export const HOME = '/demo/intranet';
export const pathTo = (screen: string): string => `${HOME}/${screen}`;
export const profilePath = (id: string): string => pathTo(`employee/${id}`);
