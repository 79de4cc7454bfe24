/** Calls the portal's API: a GET, or a POST if there is a body. */
export async function callApi<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(`/api${path}`, {
    signal: AbortSignal.timeout(5000),
    ...(body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    }),
  });
  if (!response.ok) throw new Error(`HTTP error! status: ${response.status}`);
  return (response.status === 204 ? undefined : await response.json()) as T;
}
