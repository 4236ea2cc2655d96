import { Command } from 'commander';
import { loadProgram } from './programs.ts';
import { stashes } from './stashes.ts';

export const mcpCommand = () =>
  new Command('mcp')
    .description('serve the tools over MCP, on stdin and stdout')
    .option(
      '--profile <name>',
      'default, full or compact-only (default: the tools.profile setting)',
    )
    .option('--root <folder...>', 'the project, then any more folders to map (default: this one)')
    .action((options) => loadProgram('mcp', 'mcp').runServer(options, stashes));
