import { statSync } from 'node:fs';
import { type Check, type Config, FEATURES, type Feature, filesIn, readLedger } from '@tf/engine';
import { compareCopy, type Entry, isInPlace } from '@tf/installer';
import { readText } from '@tf/store';
import { execa } from 'execa';
import type { Host, Site } from './host.ts';
import { hookCommand } from './programs.ts';

const RECENT_DAYS = 7;

/** The event that `doctor` sends, and that every host's hook program answers with itself. */
export const PROBE = '{"hook_event_name":"tforge-probe"}';

export const checked = (name: string, status: Check['status'], detail: string): Check => ({
  name,
  status,
  detail,
});

export const reinstall = ({ name }: Host): string => `Run \`tforge init --agent ${name}\``;

const isSet = (entry: Entry): boolean => isInPlace(readText(entry.file) ?? '', entry);

export function checkEntries(host: Host, site: Site): Check {
  const entries = host.entries(site);
  try {
    const lost = entries.find((entry) => !isSet(entry));
    if (!lost) return checked('install', 'ok', `in ${entries[0]?.file ?? site.runtime}`);
    return checked('install', 'fail', `missing or changed in ${lost.file}. ${reinstall(host)}`);
  } catch (error) {
    return checked('install', 'fail', (error as Error).message);
  }
}

/** Runs the very command that the host runs. */
export async function checkProgram(host: Host, { runtime }: Site, ours: string): Promise<Check> {
  const shell = process.platform === 'win32' ? 'powershell' : true;
  const options = { shell, input: PROBE, reject: false, timeout: 15_000 };
  const { stdout, exitCode } = await execa(hookCommand(runtime, host.name), options);
  const { missing, isCurrent } = compareCopy(ours, runtime);
  if (missing) return checked('engine', 'fail', `${missing} is missing. ${reinstall(host)}`);
  if (stdout !== PROBE) {
    const cause = exitCode === 0 ? 'Is `node` 20 or later on the PATH?' : 'It hangs.';
    return checked('engine', 'fail', `does not answer. ${cause} If not that: ${reinstall(host)}`);
  }
  return isCurrent
    ? checked('engine', 'ok', 'answers')
    : checked('engine', 'warn', `the installed copy is another build. ${reinstall(host)}`);
}

/** Every session that fires a hook leaves a line in the ledger. One that left none ran without. */
export function checkSessions(host: Host, installedAt: number): Check[] {
  const lines = readLedger(RECENT_DAYS);
  const last = lines.findLast((line) => line.type === 'start' && line.host === host.name)?.at;
  const { folder = '', pattern } = host.activity?.() ?? {};
  const since = Math.max(installedAt, Date.now() - RECENT_DAYS * 86_400_000);
  const hasRun = () =>
    pattern && filesIn(folder, pattern).some((file) => statSync(file).mtimeMs > since);
  const silent = `${host.title} has run since the install, and no hook fired. Restart it, then look above`;
  const seen = last
    ? checked('sessions', 'ok', `hooks last fired ${new Date(last).toLocaleString()}`)
    : hasRun()
      ? checked('sessions', 'warn', silent)
      : checked('sessions', 'ok', `none yet: start ${host.title}`);
  const faults = lines.flatMap((line) =>
    line.type === 'fault' && line.during.endsWith(host.name) ? line.cause : [],
  );
  const causes = [...new Set(faults)].join(', ');
  const faulty = `${faults.length} recently failed and let the call go on (${causes})`;
  return faults.length > 0 ? [seen, checked('hooks', 'warn', faulty)] : [seen];
}

const SWITCHES: Partial<Record<Feature, (config: Config) => boolean>> = {
  rules: (config) => config.rules,
  compaction: (config) => config.compaction.enabled,
  guards: (config) => config.guards.enabled,
  prune: (config) => config.prune.enabled,
};

export function checkFeatures({ support }: Host, config: Config): Check[] {
  return FEATURES.map((name) => {
    const level = support.features[name];
    if (level !== true && 'not' in level)
      return { ...checked(name, 'off', level.not), isLimit: true };
    if (!config.enabled || SWITCHES[name]?.(config) === false)
      return checked(name, 'off', 'switched off; see `tforge config`');
    return checked(name, 'ok', level === true ? 'live' : level.only);
  });
}
