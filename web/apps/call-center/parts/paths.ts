export const HOME = '/demo/call-center';
export const customerPath = (id: string): string => `${HOME}/customer/${id}`;
export const agentPath = (id: string): string => `${HOME}/agent/${id}`;
export const articlePath = (id: string): string => `${HOME}/kb/${id}`;
