import type { CommandTable } from '../command-table.ts';

export const coreCommands: CommandTable = {
  init: async () => (await import('./init.ts')).initCommand(),
  uninstall: async () => (await import('./uninstall.ts')).uninstallCommand(),
  doctor: async () => (await import('./doctor.ts')).doctorCommand(),
  replay: async () => (await import('./replay.ts')).replayCommand(),
  config: async () => (await import('./config.ts')).configCommand(),
  lean: async () => (await import('./lean.ts')).leanCommand(),
  terse: async () => (await import('./terse.ts')).terseCommand(),
  show: async () => (await import('./show.ts')).showCommand(),
  compact: async () => (await import('./compact.ts')).compactCommand(),
  exec: async () => (await import('./exec.ts')).execCommand(),
  gc: async () => (await import('./gc.ts')).gcCommand(),
  hook: async () => (await import('./hook.ts')).hookCommand(),
};
