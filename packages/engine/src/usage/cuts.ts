import { charsPerToken } from '@tf/meter/tokens';
import type { LedgerLine } from '../ledger.ts';

/** Text that a mechanism kept out of a conversation. Below zero, it is text that it brought in. */
export interface Cut {
  at: number;
  session: string;
  mechanism: string;
  /** The size is in one or the other, as the ledger had it. */
  chars: number;
  tokens: number;
  /** How many tool results it shortened or removed. */
  results: number;
  /** The agent had to spend a request on it. */
  costsRequest: boolean;
  /** A prune's. */
  reason?: string;
}

export const PRUNE = 'prune';
export const MEMORY = 'memory';
export const LEAN = 'lean';
export const FETCHED = 'fetched back';

export const sizeOf = ({ chars, tokens }: Cut, model: string): number =>
  tokens + chars / charsPerToken(model);

const nothing = { chars: 0, tokens: 0, results: 0, costsRequest: false };

/** The ledger as changes to conversations. Mechanisms are named by its entries. */
export function cutsIn(lines: readonly LedgerLine[]): Cut[] {
  const cuts: Cut[] = [];
  /** What fetching the session's latest cut would bring back. */
  const hidden = new Map<string, Pick<Cut, 'chars' | 'tokens'>>();
  for (const line of lines) {
    const base = { ...nothing, at: line.at, session: line.session };
    if (line.type === 'compact') {
      const { mechanism, charsBefore, charsAfter } = line;
      cuts.push({ ...base, mechanism, chars: charsBefore - charsAfter, results: 1 });
      hidden.set(line.session, { chars: charsBefore, tokens: 0 });
    } else if (line.type === 'prune') {
      const { tokens, calls: results, reason } = line;
      cuts.push({ ...base, mechanism: PRUNE, tokens, results, reason });
      hidden.set(line.session, { chars: 0, tokens: tokens / (results || 1) });
    } else if (line.type === 'rejected') {
      const index = cuts.findLastIndex((cut) => cut.session === line.session && cut.reason);
      if (index !== -1) cuts.splice(index, 1);
    } else if (line.type === 'fetch') {
      const { chars = 0, tokens = 0 } = hidden.get(line.session) ?? {};
      cuts.push({
        ...base,
        mechanism: FETCHED,
        chars: -chars,
        tokens: -tokens,
        costsRequest: true,
      });
    } else if (line.type === 'load') {
      cuts.push({ ...base, mechanism: LEAN, chars: -line.chars, costsRequest: true });
    } else if (line.type === 'memory' && !line.isOpening) {
      cuts.push({ ...base, mechanism: MEMORY, chars: -line.chars });
    } else if (line.type === 'added') {
      cuts.push({ ...base, mechanism: line.mechanism, chars: -line.chars });
    } else if (line.type === 'guard') {
      cuts.push({ ...base, mechanism: 'guards', costsRequest: true });
    }
  }
  return cuts.filter(({ at, chars, tokens }) => Number.isFinite(at + chars + tokens));
}
