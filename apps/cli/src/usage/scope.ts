import { join } from 'node:path';
import { openUsage } from '@tf/engine/usage-log';
import {
  AGENTS,
  type Agent,
  type Bills,
  Calendar,
  type Filter,
  parseDay,
  select,
  type UsageLog,
  type Weekday,
} from '@tf/meter/usage';
import { plural } from '@tf/text/numbers';
import { type Command, InvalidArgumentError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printable, progress } from '../ui/output.ts';

export interface ScopeOptions extends Filter {
  timezone?: string;
  startOfWeek?: Weekday;
  history?: boolean;
  last?: number;
  all?: boolean;
  json?: boolean;
}

/** What a command was asked to look at. */
export interface Scope {
  log: UsageLog;
  calendar: Calendar;
  /** The requests that pass the filters. */
  bills: Bills;
}

export function positiveNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above zero.');
  return Number(text);
}

/** An agent by ccusage's name for it, or by the name that `init` takes. */
export const agentNamed = (text: string): Agent | undefined =>
  AGENTS.find((name) => name === text.toLowerCase().replace(/-code$/, ''));

function parseAgent(text: string): Agent {
  const agent = agentNamed(text);
  if (!agent) throw new InvalidArgumentError(`The agents are ${AGENTS.join(', ')}.`);
  return agent;
}

export const withDates = (command: Command): Command =>
  command
    .option('-s, --since <date>', 'from this day on: YYYY-MM-DD or YYYYMMDD', parseDay)
    .option('-u, --until <date>', 'up to and including this day', parseDay)
    .option('-z, --timezone <zone>', "the zone that days are counted in (default: the system's)")
    .option('-j, --json', 'print JSON');

export const withScope = (command: Command): Command =>
  withDates(command)
    .option('-p, --project <name>', 'only this project: its name, the end of it, or its folder')
    .option('--agent <name>', `only this agent: ${AGENTS.join(', ')}`, parseAgent);

const SHOW_PROGRESS_EVERY = 50;

export async function openScope(
  paths: readonly string[],
  options: ScopeOptions,
  models: readonly string[] = [],
): Promise<Scope> {
  const calendar = new Calendar(options.timezone, options.startOfWeek);
  let isShown = false;
  const log = await openUsage({
    paths,
    models,
    history: options.history,
    release: manifest.version,
    helper: join(__dirname, 'scan-helper.cjs'),
    onProgress(done, total) {
      if (done % SHOW_PROGRESS_EVERY !== 0) return;
      isShown = true;
      progress(`Reading ${done} of ${plural(total, 'transcript')}`);
    },
  });
  if (isShown) progress('');
  for (const warning of log.warnings) console.error(`tforge: ${printable(warning)}`);
  return { log, calendar, bills: select(log.bills, options, calendar) };
}

/** Why a report is empty. */
export function nothingFound({ read }: UsageLog, paths: readonly string[]): string {
  const where = paths.join(', ') || 'the folders of Claude Code, Codex, Gemini and OpenCode';
  return read.files + read.deletedFiles === 0
    ? `No transcripts were found in ${where}.`
    : `No request in ${plural(read.files, 'transcript')} matches.`;
}
