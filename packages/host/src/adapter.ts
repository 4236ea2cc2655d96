import { existsSync } from 'node:fs';
import { type Adapter, type Check, type Config, PLAIN_HOST, type Place } from '@tf/engine';
import { type Copy, type InstallPlan, installedAt } from '@tf/installer';
import {
  checkEntries,
  checked,
  checkFeatures,
  checkProgram,
  checkSessions,
  reinstall,
} from './check.ts';
import type { Host } from './host.ts';
import { isOnPath } from './programs.ts';
import { isKnownSession, stashesOf } from './sessions.ts';

/** The product's programs, which all hosts share. */
export interface Product {
  /** What puts them where they outlive the folder that `init` ran from. */
  copies(): Copy[];
  /** The folder that they are then in, and the one that this process runs from. */
  installed(): string;
  running: string;
}

export function toAdapter(host: Host, product: Product): Adapter<InstallPlan> {
  const { name, title, support, isUserOnly } = host;
  const siteOf = (place: Place) => ({ ...place, runtime: product.installed() });
  const idOf = (place: Place) => [name, host.entries(siteOf(place))[0]?.file].join(' ').trim();
  const placesOf = (cwd: string): Place[] =>
    (['user', 'project'] as const)
      .map((scope) => ({ scope, cwd }))
      .filter((place) => installedAt(idOf(place)) !== undefined);

  async function check(cwd: string, config: Config): Promise<Check[]> {
    const [place, other] = placesOf(cwd);
    if (!place)
      return [checked('install', 'fail', `not installed in ${title}. ${reinstall(host)}`)];
    const site = siteOf(place);
    const checks = [checkEntries(host, site)];
    const isWell = () => checks.every(({ status }) => status !== 'fail');
    if (other && idOf(other) !== idOf(place)) {
      const fix = `Run \`tforge uninstall --agent ${name} --project\``;
      checks.push(checked('install', 'warn', `also in this project, so hooks run twice. ${fix}`));
    }
    if (isWell() && host.runs === 'hooks')
      checks.push(await checkProgram(host, site, product.running));
    if (isWell()) checks.push(...((await host.check?.(site)) ?? []));
    if (!isWell()) return checks;
    const sessions =
      host.runs === 'hooks' ? checkSessions(host, installedAt(idOf(place)) ?? 0) : [];
    return [...checks, ...checkFeatures(host, config), ...sessions];
  }

  return {
    name,
    title,
    support,
    isUserOnly,
    isPresent() {
      const { programs, paths } = host.signs();
      return paths.some((path) => existsSync(path)) || programs.some(isOnPath);
    },
    installPlan: (place) => ({
      id: idOf(place),
      copies: host.runs === 'nothing' ? [] : product.copies(),
      entries: host.entries(siteOf(place)),
      leftovers: [],
    }),
    leanPlan: (place, level) => ({
      id: `${idOf(place)} lean`,
      copies: [],
      entries: host.leanEntries?.(siteOf(place), level) ?? [],
      leftovers: [],
    }),
    // Here lean takes tools away, so it is written only when `--settings` asks for it.
    needsLeanPlan: async () => false,
    nextSteps: (place) => host.nextSteps?.(siteOf(place)) ?? [],
    check,
    ...stashesOf(name, host.isGone),
    transcriptFolders: () => host.replay?.folders() ?? [],
    agent: host.replay?.agent,
    replayProfile: {
      ...(host.replay?.profile ?? PLAIN_HOST),
      hasRunIn: ({ sessionId }) => isKnownSession(name, sessionId),
    },
  };
}
