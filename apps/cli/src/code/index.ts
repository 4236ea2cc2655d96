import { createCommand } from 'commander';
import type { CommandTable } from '../command-table.ts';
import { loadProgram } from './programs.ts';
import { stashes } from './stashes.ts';

export const cli = { createCommand, stashes };

export const codeCommands: CommandTable = {
  read: () => loadProgram('tools', 'read').toolCommand('read', cli),
  map: () => loadProgram('tools', 'map').groupCommand('map', cli),
  audit: () => loadProgram('tools', 'audit').groupCommand('audit', cli),
  edit: () => loadProgram('tools', 'edit').groupCommand('edit', cli),
  kit: () => loadProgram('tools', 'kit').groupCommand('kit', cli),
  mcp: async () => (await import('./mcp.ts')).mcpCommand(),
};
