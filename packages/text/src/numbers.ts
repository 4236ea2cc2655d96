// `@tf/text/numbers`: figures as the CLI and the dashboard show them.
import { plural as counted } from './words.ts';

// Intl would do these, but it takes longer to start than the status line may take in all.

const grouped = (digits: string): string => digits.replace(/\B(?=(\d{3})+(?!\d))/g, ',');

export const whole = (count: number): string => grouped(String(Math.round(count)));

const UNITS = ['', 'K', 'M', 'B', 'T'];

/** A count in a few characters, such as 12.3K. */
export function tokens(count: number): string {
  let [value, unit] = [count, 0];
  for (; Math.abs(value) >= 999.95 && unit < UNITS.length - 1; unit++) value /= 1000;
  return `${Math.round(value * 10) / 10}${UNITS[unit]}`;
}

export function dollars(amount: number): string {
  const digits = Math.abs(amount).toFixed(2);
  return `${amount < 0 && digits !== '0.00' ? '-' : ''}$${grouped(digits)}`;
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const plural = (count: number, noun: string): string =>
  grouped(counted(Math.round(count), noun));

/** A length of time, such as 2h05m. */
export function duration(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d${hours % 24}h`;
  return hours > 0 ? `${hours}h${String(minutes % 60).padStart(2, '0')}m` : `${minutes}m`;
}

/** An attempt by a small model can cost less than a cent. */
export const price = (amount: number): string =>
  amount > 0 && amount < 0.1 ? `$${amount.toFixed(amount < 0.01 ? 4 : 3)}` : dollars(amount);

/** The cost of some attempts, of which `unpriced` had a model with no known price. */
export const costOf = ({
  cost,
  unpriced,
  attempts,
}: Record<'cost' | 'unpriced' | 'attempts', number>): string =>
  unpriced === 0 ? price(cost) : unpriced === attempts ? 'no price' : `over ${price(cost)}`;
