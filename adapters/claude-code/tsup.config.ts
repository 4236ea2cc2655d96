import { cpSync, rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { bundle } from '../../tsup.bundle.ts';
import library from '../../tsup.config.ts';

const MARKETPLACE = 'dist/marketplace';
const prices = '../../packages/meter/prices-program.js';

rmSync('dist', { recursive: true, force: true });
cpSync('marketplace', MARKETPLACE, { recursive: true });
for (const plugin of ['tforge', 'tforge-classic'])
  cpSync('LICENSE', `${MARKETPLACE}/${plugin}/LICENSE`);

export default defineConfig([
  { ...library, clean: false, shims: true },
  bundle(
    { bridge: 'src/entries/start-bridge.ts', engine: 'src/entries/bridge.ts', prices },
    `${MARKETPLACE}/tforge/runtime`,
  ),
  bundle(
    {
      hook: 'src/entries/hook.ts',
      classic: 'src/entries/classic.ts',
      session: 'src/entries/session.ts',
      turn: 'src/entries/turn.ts',
      prices,
    },
    `${MARKETPLACE}/tforge-classic/runtime`,
  ),
  {
    ...bundle({ symbols: 'src/entries/symbols.ts' }, `${MARKETPLACE}/tforge/runtime`),
    shims: true,
  },
  // The client reads the mod's source to see what it does, so this one is not minified.
  { entry: ['src/mod/register.ts'], outDir: `${MARKETPLACE}/tforge/hooks`, format: 'esm' },
]);
