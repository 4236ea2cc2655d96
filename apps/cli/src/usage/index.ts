import type { CommandTable } from '../command-table.ts';

export const usageCommands: CommandTable = {};
