import { cpSync, rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { bundle } from '../../tsup.bundle.ts';
import { codeParts } from './build/code.ts';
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
  // `treeshake` has Rollup write the chunks. Sucrase, which would otherwise, breaks minified code.
  { ...bundle({ cli: 'src/main.ts' }, RUNTIME), shims: true, splitting: true, treeshake: true },
  ...usageParts(RUNTIME),
  ...codeParts(RUNTIME),
  ...hostParts(RUNTIME),
  ...kitParts(RUNTIME),
  ...dashboardParts(RUNTIME),
]);
