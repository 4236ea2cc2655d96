import { cpSync, rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { bundle } from '../../tsup.bundle.ts';
import { codeParts } from './build/code.ts';
import { commandParts } from './build/commands.ts';
import { dashboardParts } from './build/dashboard.ts';
import { hostParts } from './build/hosts.ts';
import { kitParts } from './build/kit.ts';
import { usageParts } from './build/usage.ts';

const PLUGIN = 'dist/claude-code';
const RUNTIME = `${PLUGIN}/tforge/runtime`;

rmSync('dist', { recursive: true, force: true });
cpSync('node_modules/@tf/claude-code/dist/marketplace', PLUGIN, { recursive: true });

// The CLI is built into the plugin, which puts it on the agent's PATH. The bin only points there.
export default defineConfig([
  bundle({ tforge: 'src/bin.ts' }, 'dist'),
  ...commandParts(RUNTIME),
  ...usageParts(RUNTIME),
  ...codeParts(RUNTIME),
  ...hostParts(RUNTIME),
  ...kitParts(RUNTIME),
  ...dashboardParts(RUNTIME),
]);
