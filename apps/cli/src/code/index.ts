import type { CommandTable } from '../command-table.ts';

export const codeCommands: CommandTable = {
  read: async () => (await import('./tool-command.ts')).toolCommand('read'),
  map: async () => (await import('./tool-command.ts')).groupCommand('map'),
  audit: async () => (await import('./tool-command.ts')).groupCommand('audit'),
  edit: async () => (await import('./tool-command.ts')).groupCommand('edit'),
  kit: async () => (await import('./tool-command.ts')).groupCommand('kit'),
  mcp: async () => (await import('./mcp.ts')).mcpCommand(),
};
