import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bash, playWorkers } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import { shop } from '../code-support.ts';
import { planned, task, textIn } from '../forge/support.ts';
import {
  ALLOW,
  bigReads,
  count,
  EAGER,
  filesUnder,
  installed,
  lastResult,
  scratch,
} from '../support.ts';
import {
  CLIENTS,
  dataPath,
  expectNoProcess,
  expectStashesWhole,
  killAtEachWrite,
  killer,
  NOISY,
  notesOf,
  ok,
  SLOW,
  textsIn,
} from './support.ts';

const ledgerText = (sandbox) =>
  filesUnder(dataPath(sandbox, 'ledger'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('');

describe.each(CLIENTS)('under %s, a kill while writing', (_, client) => {
  test.each([
    ['the stash', /^write.*tool-results.* waiting/],
    ['the state', /^write.*"isOff"/],
    ['the ledger', /^write.*"type":"compact"/],
    ['a brief', /^write.*briefs/],
  ])('%s lets the session finish, and the next one cut as usual', SLOW, async (_, pattern) => {
    const sandbox = await installed();
    sandbox.client = client;
    const { env, hasKilled } = killer(sandbox, pattern);
    const script = [[bash(NOISY)], [bash('echo next')], 'done', [bash(`${NOISY}; echo again`)]];
    const model = await sandbox.serve({ main: script });
    const { result, session_id } = await sandbox.prompt('go', ALLOW, { env });
    expect([result, hasKilled(), lastResult(model.sent().at(-1))]).toEqual(['done', true, 'next']);
    const first = lastResult(model.sent()[1]);
    expect(count(first, 'waiting') === 300 || first.includes('tf-')).toBe(true);
    await expectNoProcess(sandbox);

    const before = ledgerText(sandbox).length;
    await sandbox.prompt('go on', [...ALLOW, '--resume', session_id]);
    expect(count(lastResult(model.sent().at(-1)), 'waiting')).toBe(1);
    expect(expectStashesWhole(model)).toBeGreaterThan(0);
    const whole = ledgerText(sandbox);
    const added = whole.slice(whole.lastIndexOf('\n', whole.indexOf('{"at"', before)) + 1);
    const types = added
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).type);
    expect(types).toEqual(expect.arrayContaining(['start', 'compact']));
  });
});

test('a kill while a prune stashes leaves the conversation whole', SLOW, async () => {
  const sandbox = await installed(EAGER);
  const { env, hasKilled } = killer(sandbox, /^write.*tool-results.*_line1 /, 2);
  const model = await sandbox.serve({ main: bigReads(sandbox, 14) });
  expect((await sandbox.prompt('go', ALLOW, { env })).result).toBe('done');
  expect([hasKilled(), model.requests.length, model.sent().length]).toEqual([true, 15, 15]);
  expectStashesWhole(model);
  await expectNoProcess(sandbox);
});

describe('killed at each of its writes,', () => {
  test('config set leaves the old settings or the new', SLOW, async () => {
    const sandbox = scratch();
    const old = '{\n  // mine\n  "lean": "max"\n}\n';
    const file = sandbox.write(dataPath(sandbox, 'config.json'), old);
    const states = [old, old.replace('"max"', '"max",\n  "terse": "off"')];
    await killAtEachWrite(sandbox, ['config', 'set', 'terse', 'off'], () =>
      expect(states).toContain(readFileSync(file, 'utf8')),
    );
    expect(readFileSync(file, 'utf8')).toBe(states[1]);
  });

  test('exec never points to text that is not whole', SLOW, async () => {
    const sandbox = scratch();
    const args = ['exec', '--', 'bash', '-c', NOISY];
    await killAtEachWrite(sandbox, args, () => {
      const stashed = filesUnder(dataPath(sandbox)).filter((file) => /tf-\w+\.txt$/.test(file));
      for (const file of stashed) expect(count(readFileSync(file, 'utf8'), 'waiting')).toBe(300);
    });
    const [, id] = /tforge show (\w+)/.exec(await ok(sandbox, args));
    expect(count(await ok(sandbox, ['show', id]), 'waiting')).toBe(300);
  });

  test('remember keeps the earlier notes', SLOW, async () => {
    const sandbox = scratch();
    await ok(sandbox, ['remember', 'Invoices round half to even']);
    await killAtEachWrite(sandbox, ['remember', 'Deploys go out on Mondays'], async () =>
      expect(await notesOf(sandbox)).toContain('Invoices round half to even'),
    );
    expect(await notesOf(sandbox)).toHaveLength(2);
  });

  const MOVE = ['edit', 'move', 'withTax', 'src/tax.ts'];
  const OUTSIDE_CACHES = /^(?!.*(?:compiled|maps))/;

  async function undoAll(sandbox) {
    const { exitCode, stderr } = await sandbox.tforge(['edit', 'undo']);
    if (exitCode !== 0) expect(stderr).toContain('no edit to undo');
  }

  async function priced() {
    const sandbox = await shop();
    await ok(sandbox, ['edit', 'replace', 'tax', '--text', 'export function tax(net) {}']);
    rmSync(dataPath(sandbox, 'projects'), { recursive: true });
    return sandbox;
  }

  test('an edit of several files can be undone at once, and leaves no litter', SLOW, async () => {
    const sandbox = await priced();
    const before = textsIn(sandbox.project);
    const check = async () => {
      await undoAll(sandbox);
      expect(textsIn(sandbox.project)).toEqual(before);
    };
    await killAtEachWrite(sandbox, MOVE, check, { pattern: OUTSIDE_CACHES });
    expect(textsIn(sandbox.project)['src/cart.ts']).toContain("'./tax'");
  });

  test('an undo can be run again', SLOW, async () => {
    const sandbox = await priced();
    const before = textsIn(sandbox.project);
    await ok(sandbox, MOVE);
    const check = async () => {
      await undoAll(sandbox);
      expect(textsIn(sandbox.project)).toEqual(before);
      await ok(sandbox, MOVE);
    };
    await killAtEachWrite(sandbox, ['edit', 'undo'], check, { pattern: OUTSIDE_CACHES });
    expect(textsIn(sandbox.project)).toEqual(before);
  });

  const SETTINGS = '{\n\t"model": "mine",\n\t"permissions": { "allow": ["Bash(ls)"] }\n}\n';
  const [INIT, UNINSTALL] = ['init', 'uninstall'].map((name) => [
    name,
    '--agent',
    'claude-code',
    '--yes',
  ]);
  /** The hundreds of files of the copy are all alike, so a few stand for them. */
  const INSTALL_STEPS =
    /^(?:write|rename\w+ \S+ \S+tf-draft|\w+ .*(?:bridge\.cjs|claude-code(?:\.new)? ))/;

  async function expectUninstalls(sandbox) {
    expect(JSON.parse(readFileSync(sandbox.settings, 'utf8')).model).toBe('mine');
    await ok(sandbox, UNINSTALL);
    expect(readFileSync(sandbox.settings, 'utf8')).toBe(SETTINGS);
    expect(
      ['claude-code', 'claude-code.new'].filter((name) => existsSync(dataPath(sandbox, name))),
    ).toEqual([]);
  }

  test('init can be undone to the byte', SLOW, async () => {
    const sandbox = scratch();
    sandbox.write(sandbox.settings, SETTINGS);
    await killAtEachWrite(sandbox, INIT, () => expectUninstalls(sandbox), {
      pattern: INSTALL_STEPS,
    });
    await ok(sandbox, ['doctor']);
  });

  test('uninstall can be run again', SLOW, async () => {
    const sandbox = scratch();
    sandbox.write(sandbox.settings, SETTINGS);
    await sandbox.install();
    const check = async () => {
      await expectUninstalls(sandbox);
      await sandbox.install();
    };
    await killAtEachWrite(sandbox, UNINSTALL, check, { pattern: INSTALL_STEPS });
    expect(readFileSync(sandbox.settings, 'utf8')).toBe(SETTINGS);
  });

  test("a forge run goes on from there, and keeps the user's draft", SLOW, async () => {
    const plan = { tasks: [task('a', { verify: 'grep built a.txt' })] };
    for (let nth = 1; ; nth++) {
      const sandbox = planned(plan, { 'a.txt': 'my draft' });
      await sandbox.serve(playWorkers('claude-code', () => ({ 'a.txt': 'built' })));
      const { env, hasKilled } = killer(
        sandbox,
        /^write(?!.*compiled)|^rename.*a\.txt$|^link/,
        nth,
      );
      await sandbox.tforge(['run'], { env });
      if (!hasKilled()) return expect(nth).toBeGreaterThan(8);
      await expectNoProcess(sandbox);
      expect(['my draft', 'built']).toContain(textIn(sandbox, 'a.txt'));
      await ok(sandbox, ['run']);
      const texts = textsIn(sandbox.project);
      expect(Object.entries(texts).filter(([name]) => !name.startsWith('.forge'))).toEqual([
        ['a.txt', 'built'],
      ]);
      expect(Object.values(textsIn(join(sandbox.project, '.forge/backups')))).toContain('my draft');
    }
  });
});
