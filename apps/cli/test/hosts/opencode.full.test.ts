import { readFileSync } from 'node:fs';
import { sourceText } from '@tf/bench';
import { expect, test, vi } from 'vitest';
import { count, EAGER, isPruned, ledger, mishaps, notedPaths, results } from '../support.ts';
import { DRIVERS, hosted, init } from './drivers.ts';

vi.setConfig({ testTimeout: 300_000 });
const opencode = DRIVERS.OpenCode;

const reads = (sandbox, length) =>
  Array.from({ length }, (_, n) => [
    opencode.read(sandbox.write(`file${n}.ts`, sourceText(`file${n}`, 15_000))),
  ]);

test('old results are pruned, can be read back, and stay pruned in a resumed session', async () => {
  const main = (sandbox) => [
    ...reads(sandbox, 16),
    (body) => [opencode.read(notedPaths(body)[0])],
    'one',
    'two',
  ];
  const { sandbox, model } = await hosted(opencode, main, { config: EAGER });
  await opencode.run(sandbox, 'read them all');
  const last = model.sent().at(-1);
  const [first] = notedPaths(last);
  expect(results(last)[0]).toMatch(/^\[tforge: old read result removed/);
  expect(readFileSync(first, 'utf8')).toContain('file0_line100');
  expect(results(last).at(-1)).toContain('file0_line100');

  await opencode.run(sandbox, 'carry on', '--continue');
  expect(results(model.sent().at(-1))[0]).toBe(results(last)[0]);
  expect([mishaps(model), ledger(sandbox, 'fault')]).toEqual([[], []]);
  const { alreadyActive, agents } = JSON.parse((await sandbox.tforge(['replay', '--json'])).stdout);
  expect([alreadyActive, agents.opencode.baseline.requests]).toEqual([1, model.sent().length]);
});

test('a pruned conversation that the API refuses is whole again on the next try', async () => {
  const { sandbox } = await hosted(opencode, [], { config: EAGER });
  const reject = (body) => (isPruned(body) ? 'no' : undefined);
  const model = await sandbox.serve({ main: reads(sandbox, 16), reject });
  await opencode.run(sandbox, 'read them all');
  const { exitCode } = await opencode.run(sandbox, 'carry on', '--continue');
  expect([exitCode, mishaps(model), ledger(sandbox, 'rejected').length]).toEqual([0, ['no'], 1]);
});

test('with two installs the rules come once, and a file is not shown twice', async () => {
  const { sandbox, model } = await hosted(opencode, (one) => [...reads(one, 1), ...reads(one, 1)]);
  await init(sandbox, 'opencode', '--project');
  await opencode.run(sandbox, 'go');
  const last = model.sent().at(-1);
  expect(count(JSON.stringify(last), 'Working rules')).toBe(1);
  expect(results(last)[1]).toMatch(/\[tforge: .*unchanged/);
});

test("replay's estimate is close to what the plugin then saves on the same script", async () => {
  async function run(agent) {
    const { sandbox } = await hosted(opencode, (one) => reads(one, 30), { agent });
    await opencode.run(sandbox, 'read them all');
    return JSON.parse((await sandbox.tforge(['replay', '--json'])).stdout);
  }
  const [without, live] = [await run(''), await run('opencode')];
  expect(live.recorded.cost).toBeLessThan(without.recorded.cost);
  expect(Math.abs(without.tforge.cost / live.recorded.cost - 1)).toBeLessThan(0.1);
});

test('its sessions are recalled as they grow, and the latest gives a brief', async () => {
  const { sandbox } = await hosted(opencode, [
    'The ledger rounds half to even.',
    'The kiln is hot.',
  ]);
  await opencode.run(sandbox, 'explain invoice rounding');
  expect((await sandbox.tforge(['recall', 'invoice'])).stdout).toContain(
    'explain invoice rounding',
  );
  expect((await sandbox.tforge(['resume'])).stdout).toMatch(/invoice rounding[\s\S]*half to even/);

  await opencode.run(sandbox, 'and the pottery', '--continue');
  expect((await sandbox.tforge(['recall', 'kiln'])).stdout).toContain('explain invoice rounding');
  expect(ledger(sandbox, 'fault')).toEqual([]);
});
