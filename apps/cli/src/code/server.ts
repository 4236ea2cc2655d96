import { resolve } from 'node:path';
import { fileRules } from '@tf/claude-code/file-rules';
import { loadConfigOrOff } from '@tf/engine/config';
import { Kit, PROFILES, plainHost } from '@tf/kit';
import { serve } from '@tf/mcp';
import manifest from '../../package.json' with { type: 'json' };
import { stashes } from './stashes.ts';

export interface ServerOptions {
  profile?: string;
  root?: string[];
}

export async function runServer({ profile, root = [] }: ServerOptions) {
  const [cwd = process.cwd(), ...roots] = root.map((folder) => resolve(folder));
  const { config, problem } = loadConfigOrOff(cwd);
  if (problem) console.error(`tforge: ${problem}`);
  const name = profile ?? (config.enabled ? config.tools.profile : 'off');
  const [, tools] = Object.entries(PROFILES).find(([one]) => one === name) ?? [];
  if (!tools) throw new Error(`"${name}" is not one of: ${Object.keys(PROFILES).join(', ')}.`);
  const host = { ...plainHost, fileRules, findStashed: stashes.findStashed };
  const kit = new Kit({ cwd, roots, host, isServer: true });
  await serve({ kit, profile: tools, version: manifest.version, isPinned: root.length > 0 });
  kit.close();
}
