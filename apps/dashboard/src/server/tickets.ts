import { randomBytes } from 'node:crypto';

const LIFE_MS = 15 * 60_000;

export const newSecret = (): string => randomBytes(24).toString('base64url');

/** A link ends up in histories and logs, so it holds a ticket for the token, good for one use. */
export class Tickets {
  readonly #issuedAt = new Map<string, number>();

  issue(): string {
    const ticket = newSecret();
    this.#issuedAt.set(ticket, Date.now());
    return ticket;
  }

  redeem(ticket: string): boolean {
    const isGood = Date.now() - (this.#issuedAt.get(ticket) ?? 0) < LIFE_MS;
    this.#issuedAt.delete(ticket);
    return isGood;
  }
}
