import { Command } from 'commander';

export const mcpCommand = () =>
  new Command('mcp')
    .description('serve the tools over MCP, on stdin and stdout')
    .option(
      '--profile <name>',
      'default, full or compact-only (default: the tools.profile setting)',
    )
    .option('--root <folder...>', 'the project, then any more folders to map (default: this one)')
    .action(async (options) => (await import('./server.ts')).runServer(options));
