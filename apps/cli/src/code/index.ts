import type { CommandTable } from '../command-table.ts';

const commands = () => import('./tool-command.ts');

export const codeCommands: CommandTable = {
  read: async () => (await commands()).toolCommand('read'),
  map: async () => (await commands()).groupCommand('map'),
  edit: async () => (await commands()).groupCommand('edit'),
  mcp: async () => (await import('./mcp.ts')).mcpCommand(),
};
