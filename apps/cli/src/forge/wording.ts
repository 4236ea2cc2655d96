import { describeProblem, FINAL, type Plan, type Spend, totalTokens } from '@tf/forge';
import { costOf, plural, tokens } from '@tf/text/numbers';
import { printable } from '../ui/output.ts';

export const usageOf = (spend: Spend): string =>
  `${plural(spend.turns, 'turn')}, ${tokens(totalTokens(spend.tokens))} tokens, ${costOf(spend)}`;

export const nameOf = (id: string): string => (id === FINAL ? 'final check' : id);

export const timeOf = (at: Date | string): string =>
  new Date(at).toLocaleString('en-GB', {
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
  });

/** Lines that came from a plan, a check or a worker, made safe for a terminal. */
export const quoted = (text: string, indent = ''): string =>
  text
    .split('\n')
    .map((line) => indent + printable(line))
    .join('\n');

export function printWarnings({ warnings }: Plan): void {
  for (const warning of warnings) console.error(`warning: ${printable(describeProblem(warning))}`);
}
