/** What `demoportal config` saves. */
export interface Preferences {
  browser?: string;
  port?: number;
}
