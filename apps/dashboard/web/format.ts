import { dollars, duration } from '@tf/text/numbers';

export { costOf, dollars, duration, percent, plural, price, tokens, whole } from '@tf/text/numbers';

const formatter = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(undefined, options).format;

export const dayAndMonth = formatter({ month: 'short', day: 'numeric' });
export const longDay = formatter({ weekday: 'short', month: 'short', day: 'numeric' });
export const fullDay = formatter({ dateStyle: 'medium' });
export const weekday = formatter({ weekday: 'short' });
export const clock = formatter({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
export const moment = (at: number): string => `${dayAndMonth(at)}, ${clock(at)}`;

/** The start of a `YYYY-MM-DD` in this time zone. */
export const startOf = (day: string): number => new Date(`${day}T00:00`).getTime();

const WEEK_MS = 7 * 86_400_000;

export function ago(at: number): string {
  const age = Date.now() - at;
  if (age < 60_000) return 'just now';
  return age < WEEK_MS ? `${duration(age).replace(/([dh])\d.*/, '$1')} ago` : fullDay(at);
}

export const roundPercent = (share: number): string =>
  share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;

/** For an axis, where whole dollars need no cents. */
export const shortDollars = (amount: number): string =>
  amount > 0 && amount < 0.01 ? `$${amount.toPrecision(1)}` : dollars(amount).replace(/\.00$/, '');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const AGENT_NAMES: Record<string, string> = {
  claude: 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  opencode: 'OpenCode',
};

export const agentName = (agent: string): string => AGENT_NAMES[agent] ?? agent;
export const agentNames = (agents: readonly string[]): string => agents.map(agentName).join(', ');

/** Without the date of its snapshot. */
export const modelName = (model: string): string => model.replace(/-\d{8}$/, '');

export const sumOf = <Item>(items: readonly Item[], figure: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + figure(item), 0);

/** A path from a folder, if it lies below it. */
export const within = (folder: string, path: string): string =>
  folder && path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length))
    ? path.slice(folder.length + 1)
    : path;
