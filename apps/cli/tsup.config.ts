import { cpSync, rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { bundle } from '../../tsup.bundle.ts';

const PLUGIN = 'dist/claude-code';

rmSync('dist', { recursive: true, force: true });
cpSync('node_modules/@tf/claude-code/dist/marketplace', PLUGIN, { recursive: true });

// The CLI is built into the plugin, which puts it on the agent's PATH. The bin only points there.
export default defineConfig([
  bundle({ tforge: 'src/bin.ts' }, 'dist'),
  { ...bundle({ cli: 'src/main.ts' }, `${PLUGIN}/tforge/runtime`), shims: true },
]);
