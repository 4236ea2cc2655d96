import { cpSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { bash, call, read, sourceText, Terminal, TFORGE, textOf } from '@tf/bench';
import { describe, expect, onTestFinished, test } from 'vitest';
import { callersOfWithTax, shop } from '../code-support.ts';
import {
  ALLOW,
  count,
  EAGER,
  filesUnder,
  installed,
  isPruned,
  lastResult,
  ledger,
  mishaps,
} from '../support.ts';
import {
  CLIENTS,
  dataPath,
  expectNoProcess,
  expectStashesWhole,
  mcp,
  NOISY,
  notesOf,
  ok,
  SLOW,
} from './support.ts';

const NAMES = 'ant bee cat dog eel fox gnu hen'.split(' ');

test.each(CLIENTS)(
  'eight sessions at once on one project lose nothing under %s',
  SLOW,
  async (mode, client) => {
    const sandbox = await shop(
      Object.fromEntries(
        NAMES.map((name) => [`src/${name}.ts`, `export function ${name}() {\n  return 0;\n}\n`]),
      ),
    );
    await sandbox.install(EAGER);
    sandbox.client = client;
    const stepsOf = (name) => [
      bash(`tforge remember ${name}`),
      bash(`tforge edit lines ${name} --old 0 --text 1`),
      bash('tforge map callers withTax && tforge recall anything && tforge meter daily >/dev/null'),
      bash(`${NOISY}; echo ${name}`),
      ...Array.from({ length: 10 }, (_, n) =>
        read(sandbox.write(`${name}${n}.txt`, sourceText(`${name}${n}`, 15_000))),
      ),
    ];
    const queues = new Map(NAMES.map((name) => [name, stepsOf(name)]));
    const nameIn = (body) => /You are (\w+)\./.exec(textOf(body.messages[0].content))[1];
    const { promise: allStarted, resolve } = deferred();
    const started = new Set();
    const model = await sandbox.serve({
      async otherwise(body) {
        if (started.add(nameIn(body)).size === NAMES.length) resolve();
        await allStarted;
        const step = queues.get(nameIn(body)).shift();
        return step ? [step] : 'done';
      },
    });
    const sessions = await Promise.all(
      NAMES.map((name) => sandbox.prompt(`You are ${name}.`, ALLOW, { timeoutMs: 800_000 })),
    );

    expect(sessions.map(({ result }) => result)).toEqual(NAMES.map(() => 'done'));
    expect([mishaps(model), ledger(sandbox, 'fault')]).toEqual([[], []]);
    expect(await notesOf(sandbox)).toEqual(NAMES);
    for (const name of NAMES) {
      const own = model.sent().filter((body) => nameIn(body) === name);
      expect(own.slice(1, 5).map(lastResult)).toEqual([
        expect.stringContaining('Saved'),
        expect.stringContaining('Undo id'),
        expect.stringMatching(/^(?!Exit code)[\s\S]*src\/cart\.ts:6/),
        expect.stringContaining('[tforge:'),
      ]);
      expect(own.some(isPruned)).toBe(mode === 'the mod');
      expect(readFileSync(join(sandbox.project, `src/${name}.ts`), 'utf8')).toContain('return 1');
    }
    expect(expectStashesWhole(model)).toBeGreaterThanOrEqual(NAMES.length);
    const ids = sessions.map(({ session_id }) => session_id).sort();
    expect(
      ledger(sandbox, 'start')
        .map(({ session }) => session)
        .sort(),
    ).toEqual(ids);
    const briefs = filesUnder(dataPath(sandbox, 'memory')).filter((file) =>
      file.includes('briefs'),
    );
    expect(briefs.map((file) => basename(file, '.json')).sort()).toEqual(ids);
    for (const _ of NAMES) await ok(sandbox, ['edit', 'undo']);
    expect((await sandbox.run('git', ['diff'])).stdout).toBe('');
    await expectNoProcess(sandbox);
  },
);

function deferred() {
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test(
  'eight commands at once each keep their setting, and eight installs make one',
  SLOW,
  async () => {
    const sandbox = await shop();
    const keys =
      'rules notice autoClean prune.enabled guards.enabled compaction.enabled memory.enabled meter.cache'.split(
        ' ',
      );
    await Promise.all(keys.map((key) => ok(sandbox, ['config', 'set', key, 'false'])));
    expect(count(readFileSync(dataPath(sandbox, 'config.json'), 'utf8'), 'false')).toBe(8);

    const init = () => sandbox.tforge(['init', '--agent', 'claude-code', '--yes']);
    for (const { failed, stderr } of await Promise.all(keys.map(init)))
      if (failed) expect(stderr).toContain('Try again');
    await ok(sandbox, ['doctor']);
    await ok(sandbox, ['uninstall', '--yes']);
    expect(existsSync(sandbox.settings)).toBe(false);
  },
);

/** A copy of the build in which every program differs and every chunk has another name. */
function nextRelease(sandbox) {
  const folder = join(sandbox.root, 'next');
  cpSync(dirname(TFORGE), folder, { recursive: true });
  const renamed = (text) => text.replace(/(-[A-Z\d]{8})\.cjs/g, '$1-next.cjs');
  for (const file of filesUnder(folder).filter((one) => /\.cjs$|register\.js$/.test(one))) {
    writeFileSync(file, `${renamed(readFileSync(file, 'utf8'))}\n// The next release.\n`);
    renameSync(file, renamed(file));
  }
  return join(folder, basename(TFORGE));
}

describe.each(CLIENTS)('under %s', (_, client) => {
  const TOOLS = 'mcp__plugin_tforge_tf__map,mcp__plugin_tforge_tf__show';

  /** A session that is interrupted by some work of the user's. It gives the results that followed. */
  async function across(sandbox, work) {
    sandbox.client = client;
    const model = await sandbox.serve({
      main: [
        [call('ToolSearch', { query: `select:${TOOLS}` })],
        [bash(`${NOISY}; echo before`)],
        async () => {
          await work();
          return [bash(`${NOISY}; echo after`)];
        },
        () => [
          mcp('show', { id: /tf-(\w+)\.txt/.exec(lastResult(model.sent()[2]))[1], grep: 'before' }),
        ],
        [read(join(sandbox.project, 'src/price.ts'))],
      ],
    });
    const { result } = await sandbox.prompt('go', ['--allowedTools', `Bash,${TOOLS}`], {
      timeoutMs: 300_000,
    });
    expect([result, mishaps(model)]).toEqual(['done', []]);
    expect(expectStashesWhole(model)).toBeGreaterThan(0);
    await expectNoProcess(sandbox);
    const [noisy, shown, source] = model.sent().slice(3).map(lastResult);
    expect([noisy, source]).toEqual([
      expect.stringContaining('after'),
      expect.stringContaining('withTax'),
    ]);
    return { noisy, shown };
  }

  test('an upgrade during a session takes nothing from it', SLOW, async () => {
    const sandbox = await (await shop(callersOfWithTax(3))).install();
    const next = nextRelease(sandbox);
    const run = (...args) => sandbox.run(process.execPath, [next, ...args]);
    const { noisy, shown } = await across(sandbox, () =>
      run('init', '--agent', 'claude-code', '--yes'),
    );
    expect([count(noisy, 'waiting'), shown]).toEqual([1, expect.stringMatching(/301.*before/)]);
    expect((await run('doctor')).stdout).toMatch(/ok +plugin +installed/);
    expect(ledger(sandbox, 'fault')).toEqual([]);
  });

  test(
    'an uninstall during a session lets it finish, and keeps what was stored',
    SLOW,
    async () => {
      const sandbox = await shop();
      sandbox.write(sandbox.settings, '{ "model": "sonnet" }');
      await ok(await sandbox.install(), ['remember', 'Zones are in UTC']);
      await across(sandbox, () => ok(sandbox, ['uninstall', '--yes']));
      expect(readFileSync(sandbox.settings, 'utf8')).toBe('{ "model": "sonnet" }');
      expect(existsSync(dataPath(sandbox, 'claude-code'))).toBe(false);
      expect(await notesOf(sandbox)).toEqual(['Zones are in UTC']);
    },
  );
});

test('an interactive session is counted once', SLOW, async () => {
  const sandbox = await installed();
  await sandbox.serve({ main: ['All is well.'] });
  const terminal = new Terminal(sandbox);
  onTestFinished(() => terminal.close());
  await terminal.startClient();
  await terminal.waitFor('active (');
  await terminal.type('go');
  await terminal.waitFor('All is well.');
  expect(ledger(sandbox, 'start')).toHaveLength(1);
});

test(
  'a mod that does not load leaves the work to the classic hooks, and doctor shows it',
  SLOW,
  async () => {
    const sandbox = await installed();
    const mod = dataPath(sandbox, 'claude-code/tforge/hooks/register.js');
    const source = readFileSync(mod, 'utf8');
    writeFileSync(mod, source.slice(0, source.length >> 1));
    expect((await sandbox.tforge(['doctor'])).stdout).toMatch(/fail +mod +.*does not load/);

    // This one only the client can find fault with.
    writeFileSync(mod, 'export function register(on) { on.somethingElse(); }');
    const model = await sandbox.serve({ main: [[bash(NOISY)]] });
    await sandbox.prompt('go', ALLOW);
    expect(count(lastResult(model.sent().at(-1)), 'waiting')).toBe(1);
    expect((await sandbox.tforge(['doctor'])).stdout).toMatch(/warn +mod +did not load/);
  },
);
