import type { CommandTable } from '../command-table.ts';

export const dashboardCommands: CommandTable = {
  ui: async () => (await import('./command.ts')).uiCommand(),
};
