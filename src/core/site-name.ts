/** A toy site, in words. Away from a laptop's names, the port may be all that tells two apart. */
export function siteName(address: string): string {
  const { host, hostname } = new URL(address);
  return /\.(localhost|demoportal\.test)$/.test(hostname) ? hostname : host;
}
