import {
  type Config,
  codeAccess,
  fileContext,
  isActive,
  kitRunner,
  type SessionContext,
  symbolAccess,
} from '@tf/engine';
import { runtimeFile } from './runtime-file.ts';
import { stashFolderOf } from './stash-folder.ts';

export { HOST } from './host-name.ts';

/** `mod` runs inside the client. `classic` is the hooks that stand in where mods are off. */
export type Mode = 'mod' | 'classic';

export function openSession(id: string, transcriptPath: string, cwd: string, config: Config) {
  return fileContext({
    id,
    cwd,
    config,
    stashFolder: stashFolderOf(transcriptPath),
    code: codeAccess(runtimeFile),
    symbolsIn: symbolAccess(runtimeFile),
    runKit: kitRunner(() => runtimeFile('cli.cjs'), cwd),
  });
}

const FEATURES: { name: string; needsMod: boolean; isOn(config: Config): boolean }[] = [
  { name: 'prune', needsMod: true, isOn: (config) => config.prune.enabled },
  { name: 'lean', needsMod: true, isOn: (config) => config.lean !== 'off' },
  { name: 'compaction', needsMod: false, isOn: (config) => config.compaction.enabled },
  { name: 'guards', needsMod: false, isOn: (config) => config.guards.enabled },
  { name: 'rules', needsMod: false, isOn: (config) => config.rules },
];

/** Each feature, with what keeps it from working if anything does. */
export function featuresIn(mode: Mode, config: Config) {
  return FEATURES.map(({ name, needsMod, isOn }) => {
    if (!config.enabled || !isOn(config)) return { name, obstacle: 'config' as const };
    return { name, obstacle: needsMod && mode === 'classic' ? ('mods' as const) : undefined };
  });
}

export const liveFeatures = (mode: Mode, context: SessionContext): string[] =>
  featuresIn(mode, context.config)
    .filter(({ obstacle }) => !obstacle && isActive(context))
    .map(({ name }) => name);
