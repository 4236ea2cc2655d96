import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { count, ledger, mishaps, notedPaths, results } from '../support.ts';
import { DRIVERS, doctor, hosted } from './drivers.ts';

const NOISE = 'waiting for the worker to report back';

describe.each(Object.entries(DRIVERS))('%s', { timeout: 300_000 }, (_name, driver) => {
  test('the model gets the rules and shortened runs, fetches a cut back and calls an MCP tool', async () => {
    const { sandbox, model } = await hosted(driver, [
      [driver.shell('node build-ok.js')],
      [driver.shell('node build-bad.js')],
      (body) => [driver.read(notedPaths(body).at(-1))],
      [driver.mcpRead({ targets: ['greet'] })],
      'All done.',
    ]);
    sandbox.write('greet.ts', 'export function greet() {\n  return "hello there";\n}\n');
    const { exitCode, stderr } = await driver.run(sandbox, 'build it twice');
    expect([exitCode, mishaps(model)], stderr).toEqual([0, []]);

    const last = model.sent().at(-1);
    const [passing, failing, fetched, symbol] = results(last);
    expect(count(JSON.stringify(last), 'Working rules (tforge)')).toBe(1);
    expect(passing).toContain('build finished');
    expect(failing).toContain('error: the build broke at src/app.ts:12');
    expect(failing).toContain(driver.failure);
    expect([passing, failing].map((text) => count(text, NOISE) < 5)).toEqual([true, true]);
    expect(count(fetched, NOISE)).toBe(300);
    expect(symbol).toContain('hello there');

    expect(['compact', 'fetch', 'fault'].map((type) => ledger(sandbox, type).length)).toEqual([
      2, 1, 0,
    ]);
    const id = /tf-(\w+)\.txt/.exec(failing)[1];
    expect(count((await sandbox.tforge(['show', id])).stdout, NOISE)).toBe(300);
    expect(await doctor(sandbox, driver.host)).toMatchObject({
      ok: true,
      sessions: expect.stringContaining('hooks last fired'),
    });
    const { totals } = JSON.parse((await sandbox.tforge(['meter', 'daily', '--json'])).stdout);
    expect(totals.totalTokens).toBeGreaterThan(10_000);
  });

  test("the user's forbid, ask and allow rules do what they do without tforge", async () => {
    const names = ['allow', 'forbid', 'ask'];
    async function outcome(agent) {
      const turns = names.map((name) => [driver.shell(`node ${name}.js`)]);
      const { sandbox, model } = await hosted(driver, turns, { agent });
      // Beside the temporary folder and the project, Codex lets only an allowed command write.
      const markOf = (name) =>
        join(sandbox.project, name === 'allow' ? '.codex' : '', `${name}.ran`);
      sandbox.write('.codex/keep', '');
      for (const name of names)
        sandbox.write(
          `${name}.js`,
          `require('fs').writeFileSync(${JSON.stringify(markOf(name))}, ''); console.log('ran');`,
        );
      driver.setRules(sandbox, Object.fromEntries(names.map((name) => [name, `node ${name}.js`])));
      await driver.run(sandbox, 'go');
      const shown = results(model.sent().at(-1)).map((text) =>
        text.replaceAll(sandbox.root, '').replace(/Chunk ID: \w+|[\d.]+/g, ''),
      );
      return { ran: names.filter((name) => existsSync(markOf(name))), shown };
    }
    const without = await outcome('');
    expect(without.ran).toEqual(['allow']);
    expect(await outcome(driver.host)).toEqual(without);
  });
});

test.each(['Codex in code mode', 'Gemini CLI', 'OpenCode'])(
  'lean makes the first request of %s smaller, until it is off',
  { timeout: 300_000 },
  async (name) => {
    const driver = DRIVERS[name];
    const { sandbox, model } = await hosted(driver, []);
    const sizes = [];
    for (const level of ['ultra', 'off']) {
      expect(await sandbox.tforge(['lean', level, '--settings', '--yes'])).toMatchObject({
        exitCode: 0,
      });
      await driver.run(sandbox, 'go');
      sizes.push(model.requests.findLast(({ lane }) => lane === 'main').bytes);
    }
    expect(sizes[0]).toBeLessThan(sizes[1] * 0.9);
  },
);
