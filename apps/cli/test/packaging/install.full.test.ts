import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bash, CLAUDE_WITHOUT_MODS, call } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { shop } from '../code-support.ts';
import { bigReads } from '../support.ts';
import {
  allowRegistry,
  copyCheckout,
  expectPrune,
  pack,
  RUNTIMES,
  SLOW_MS,
  succeed,
  useRuntime,
  work,
} from './support.ts';

/** Each makes what a user gives to `npm install`, in a folder of its own. */
const SOURCES = {
  async tarball(_, folder) {
    const [tarball] = await pack(['tforge'], folder);
    expect(statSync(tarball).size).toBeLessThan(15e6);
    return tarball;
  },
  async git(sandbox, folder) {
    await copyCheckout(sandbox, folder);
    return `git+${pathToFileURL(folder)}`;
  },
};

describe.each(RUNTIMES)('on Node $node', { timeout: SLOW_MS }, (runtime) => {
  test.each(Object.keys(SOURCES))('installed from %s, it outlives its folder', async (kind) => {
    const sandbox = await shop();
    await useRuntime(sandbox, runtime);
    await allowRegistry(sandbox);
    const [source, prefix] = ['source', 'an install'].map((name) => join(sandbox.root, name));
    await succeed(
      sandbox,
      'npm',
      'install',
      '--prefix',
      prefix,
      await SOURCES[kind](sandbox, source),
    );
    const tforge = (...args) => succeed(sandbox, join(prefix, 'node_modules/.bin/tforge'), ...args);
    expect(await tforge('--version')).toBe(manifest.version);

    await sandbox.serve({ main: bigReads(sandbox, 50) });
    await sandbox.prompt('A session from before the install');
    const replay = JSON.parse(await tforge('replay', '--json'));
    expect(replay.tforge.cost).toBeLessThan(replay.baseline.cost);
    expect(await tforge()).toContain('tforge init');
    await tforge('init', '--agent', 'claude-code', '--yes');
    for (const folder of [source, prefix, join(sandbox.home, '.npm')])
      rmSync(folder, { recursive: true });

    const calls = [
      bash('tforge map callers withTax'),
      bash('tforge remember "Prices are kept in cents"'),
      bash('tforge recall cents'),
      bash('tforge meter daily'),
      bash('tforge doctor'),
      call('ToolSearch', { query: '+tforge', max_results: 9 }),
      call('mcp__plugin_tforge_tf__read', { targets: ['tax'] }),
    ];
    const { shown, isTaught } = await work(sandbox, calls);
    expect(isTaught).toBe(true);
    expect(shown).toEqual([
      expect.stringContaining('src/cart.ts:6 Cart.total'),
      expect.anything(),
      expect.stringContaining('Prices are kept in cents'),
      expect.stringMatching(/Total.*\$\d/),
      expect.stringMatching(/ok +sqlite/),
      expect.anything(),
      expect.stringContaining('return net * RATE;'),
    ]);
    await expectPrune(sandbox);
    sandbox.client = CLAUDE_WITHOUT_MODS;
    await work(sandbox, [], ['--permission-mode', 'default']);
  });
});
