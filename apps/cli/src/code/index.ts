import type { CommandTable } from '../command-table.ts';

export const codeCommands: CommandTable = {};
