const KEY = 'tforge-token';

/** Read each time, so that a link opened in one tab lets the others back in. */
export const token = (): string => localStorage.getItem(KEY) ?? '';

/** Trades the ticket in a link for the token, and takes it out of the address. */
export async function logIn(): Promise<void> {
  const ticket = location.hash.slice(1);
  if (!ticket) return;
  history.replaceState(null, '', location.pathname + location.search);
  const reply = await fetch('/login', { method: 'POST', body: JSON.stringify({ ticket }) });
  const granted: { token?: string } = await reply.json();
  if (granted.token) localStorage.setItem(KEY, granted.token);
}
