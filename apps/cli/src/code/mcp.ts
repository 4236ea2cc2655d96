import { resolve } from 'node:path';
import { loadConfigOrOff, MCP_PROFILES, type McpProfile } from '@tf/engine/config';
import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

interface Options {
  profile?: McpProfile;
  root?: string[];
}

async function run({ profile, root = [] }: Options): Promise<void> {
  const [cwd = process.cwd(), ...roots] = root.map((folder) => resolve(folder));
  const { config, problem } = loadConfigOrOff(cwd);
  if (problem) console.error(`tforge: ${problem}`);
  const { Kit, PROFILES, plainHost } = await import('@tf/kit');
  const { serve } = await import('@tf/mcp');
  const { cliHost } = await import('./host.ts');
  const host = { ...cliHost, stash: plainHost.stash };
  const kit = new Kit({ cwd, roots, host, isServer: true });
  const chosen = profile ?? (config.enabled ? config.tools.profile : 'off');
  await serve({ kit, profile: PROFILES[chosen], version: manifest.version });
  kit.close();
}

export const mcpCommand = () =>
  new Command('mcp')
    .description('serve the tools over MCP, on stdin and stdout')
    .addOption(
      new Option('--profile <name>', 'which tools (default: tools.profile)').choices(MCP_PROFILES),
    )
    .option('--root <folder...>', 'the project, then any more folders to map (default: this one)')
    .action(run);
