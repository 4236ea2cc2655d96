import type { CommandTable } from '../command-table.ts';

export const usageCommands: CommandTable = {
  meter: async () => (await import('./meter/command.ts')).meterCommand(),
  report: async () => (await import('./report.ts')).reportCommand(),
  gain: async () => (await import('./gain.ts')).gainCommand(),
  discover: async () => (await import('./discover.ts')).discoverCommand(),
  statusline: async () => (await import('./statusline/command.ts')).statusLineCommand(),
};
