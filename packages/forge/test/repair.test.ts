import { expect, test } from 'vitest';
import { changesInlineTests, judges } from '../src/run/protected.ts';
import { project, task, writesItsFiles } from './support.ts';

const TEST = 'grep -q fixed a.txt || { echo "$PWD/a.test.sh failed"; exit 1; }';
const plan = (more) => ({
  verify: 'sh a.test.sh',
  tasks: [
    task('test', { files: ['a.test.sh'] }),
    task('a', { deps: ['test'], reads: ['a.test.sh'], verify: 'grep -q ok a.txt' }),
    task('b'),
  ],
  ...more,
});
const repairing = (repair) => (call) =>
  call.id === '_final'
    ? repair(call)
    : call.id === 'test'
      ? { write: { 'a.test.sh': TEST } }
      : writesItsFiles(call);

test('a failing final check is repaired, and that makes no task stale', async () => {
  const p = project(plan());
  const { calls, status } = await p.run(repairing(() => ({ write: { 'a.txt': 'ok fixed' } })));
  const { prompt, files } = calls.at(-1);
  expect(files).toEqual(['a.txt', 'b.txt']);
  expect(prompt).toContain(
    '<file name="a.txt">\nok\n</file>\n\nb.txt\n\nFor reference only:\n\n<file name="a.test.sh">',
  );
  expect(prompt).toContain('\na.test.sh failed');
  expect([status.run.state, p.read('a.txt')]).toEqual(['done', 'ok fixed']);
  expect(await p.run()).toMatchObject({ ran: [], states: { _final: 'done' } });
});

test.each([
  ['editing the tests', { write: { 'a.test.sh': 'true' } }, 'stray-write'],
  ['removing the tests', { remove: ['a.test.sh'] }, 'stray-write'],
  ["breaking a task's own check", { write: { 'a.txt': 'fixed' } }, 'check-failed'],
])('it cannot pass by %s', async (_, action, outcome) => {
  const p = project(plan({ defaults: { retries: 1 } }));
  const { status } = await p.run(repairing(() => action));
  expect(status.final.attempts.map((one) => `${one.model} ${one.outcome}`)).toEqual([
    `medium ${outcome}`,
    `large ${outcome}`,
  ]);
  expect([status.run.state, p.read('a.test.sh'), p.read('a.txt')]).toEqual([
    'failed',
    TEST,
    'ok\n',
  ]);
});

test('nor by editing the tests inside a source file', async () => {
  const rust = (code, tests) => `${code}\n#[cfg(test)]\nmod tests { ${tests} }\n`;
  const p = project({ verify: 'grep fixed lib.rs', tasks: [task('lib', { files: ['lib.rs'] })] });
  const versions = [rust('wrong', 'strict'), rust('fixed', 'lax'), rust('fixed', 'strict')];
  await p.run(() => ({ write: { 'lib.rs': versions.shift() } }));
  expect(p.outcomes()).toEqual(['passed', 'stray-write', 'passed']);
});

test('tests, their data and their settings are told from code', () => {
  const tests = [
    'a.test.ts',
    'a.spec.js',
    'test_a.py',
    'a_test.go',
    'ATest.java',
    'tests/util.rs',
    'App.Tests/Util.cs',
    'src/__snapshots__/a.snap',
    'conftest.py',
    'package.json',
    'vitest.config.ts',
    'Makefile',
    'check.mjs',
    'oracle.py',
    'answers/1.txt',
    'accept.js',
    'cases.js',
  ];
  const code = [
    'src/latest.ts',
    'src/contest/a.ts',
    'src/check.ts',
    'Protest.java',
    'main.js',
    'src/inspect.ts',
  ];
  const { load } = project({
    verify: 'node ./check.mjs && node main.js && node accept.js',
    protect: ['answers'],
    tasks: [
      task('all', { files: [...tests, ...code] }),
      task('parser-tests', { files: ['samples.json'] }),
      task('next', { reads: ['oracle.py'], verify: 'python oracle.py' }),
    ],
  });
  const texts = {
    'accept.js': 'assert.ok(main())',
    'cases.js': "import { it } from 'vitest';",
    'src/latest.ts': 'assert(x)',
  };
  expect([...judges(load(), (path) => texts[path] ?? '')]).toEqual([...tests, 'samples.json']);
});

test("a repair must pass a sensitive task's check too, which still runs in a copy", async () => {
  const a = task('a', { sensitive: true, verify: 'touch litter && grep ok a.txt' });
  const p = project({ verify: 'grep fixed a.txt', tasks: [a] });
  const versions = ['ok', 'fixed', 'ok fixed'];
  await p.run(() => ({ write: { 'a.txt': versions.shift() } }));
  expect(p.outcomes()).toEqual(['passed', 'check-failed', 'passed']);
  expect([p.read('a.txt'), p.read('litter')]).toEqual(['ok fixed', undefined]);
});

test.each([
  ['the code below a test-only item', 'wrong', 'right', false],
  ['the line that brings the tests in', 'mod more;', '', true],
  ['a test', 'strict', 'lax', true],
])('a repair of Rust that changes %s', (_, from, to, isForbidden) => {
  const head = '#[cfg(test)]\nmod more;\n\nfn f() { wrong }\n\n';
  for (const tests of ['#[cfg(test)]\nmod tests {\n strict\n}\n', '#[test]\nfn t() { strict }\n']) {
    const [before, after] = [head + tests, (head + tests).replace(from, to)];
    expect(changesInlineTests(Buffer.from(before), Buffer.from(after))).toBe(isForbidden);
  }
});
