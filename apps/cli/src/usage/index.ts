import type { CommandTable } from '../command-table.ts';

export const usageCommands: CommandTable = {
  meter: async () => (await import('./meter/command.ts')).meterCommand(),
};
