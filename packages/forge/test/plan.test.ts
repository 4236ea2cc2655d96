import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLE_PLAN, PlanError, parsePlan } from '../src/index.ts';
import { project, task } from './support.ts';

function problemsOf(load) {
  try {
    load();
  } catch (error) {
    if (error instanceof PlanError) return error.problems;
    throw error;
  }
  return [];
}
const said = (problems) => problems.map(({ place, message }) => `${place}: ${message}`);
const text = (tasks) => JSON.stringify({ version: 1, goal: 'g', tasks }, null, 2);

test('every problem is given at once, with its place and line', () => {
  const p = project({
    tasks: [
      task('a', { deps: ['b'], verfy: 'true' }),
      task('b', { deps: ['a', 'parser'], model: 'gpt' }),
      task('parse', { files: ['./a.txt', '../up.txt'], retries: '2' }),
      { id: 'A', files: [] },
    ],
  });
  const problems = problemsOf(p.load);
  expect(said(problems)).toEqual([
    'tasks[0].verfy: "verfy" is not a known key. Did you mean "verify"?',
    'tasks[1].deps: dependency cycle: a -> b -> a.',
    'tasks[1].deps[1]: unknown dependency "parser". Did you mean "parse"?',
    'tasks[1].model: must be "haiku" or "sonnet" or "opus", not "gpt".',
    'tasks[2].files[0]: "./a.txt" is already owned by task "a", as a.txt. A file has one owner.',
    'tasks[2].files[1]: "../up.txt" is outside the project. Give a path from its root.',
    'tasks[2].retries: must be a number, not "2".',
    'tasks[3].spec: is missing.',
    'tasks[3].id: "A" is a duplicate of the id of tasks[0].',
    'tasks[3].files: must name at least one file.',
  ]);
  const lines = p.read('.forge/plan.json').split('\n');
  expect(lines[problems[0].line - 1]).toContain('verfy');
  expect(lines[problems[5].line - 1]).toContain('../up.txt');
  expect(problems[5].task).toBe('parse');
});

test.each([
  ['/etc/hosts', 'outside the project'],
  ['C:\\Users\\a.ts', 'outside the project'],
  ['src/../../a.ts', 'outside the project'],
  ['~/a.ts', 'outside the project'],
  ['out/a.ts', 'through a link'],
  ['alias/taken.ts', 'already owned'],
  ['SRC\\Taken.ts', 'already owned'],
  ['src/taken.ts:1-5', 'already owned'],
  ['src/taken.ts/b.ts', 'is inside src/taken.ts'],
  ['src/old.ts/b.ts', 'src/old.ts is a file'],
  ['src', 'is a folder'],
  ['src/*.ts', 'is a pattern'],
  ['src/old.ts:9-2', 'bad range'],
  ['src/old.ts#name', 'whole files'],
  ['.git/hooks/pre-commit', 'belongs to git'],
  ['.forge/plan.json', 'belongs to git or to tforge'],
])('a task may not own %s', (path, message) => {
  const tasks = [task('a', { files: ['src/taken.ts'] }), task('b', { files: [path] })];
  const p = project({ tasks }, { 'src/old.ts': '' });
  symlinkSync(p.top, join(p.root, 'out'));
  symlinkSync('src', join(p.root, 'alias'));
  expect(said(problemsOf(p.load))).toEqual([
    expect.stringMatching(new RegExp(`^tasks.1..files.0.: .*${message}`)),
  ]);
});

test('a key that is given twice, and a check of several lines, are refused', () => {
  const { root } = project({});
  const twice = text([task('a', { verify: 'false\ntrue' })]).replace(
    '"spec"',
    '"spec": "x", "spec"',
  );
  expect(said(problemsOf(() => parsePlan(twice, root)))).toEqual([
    'tasks[0].spec: is given twice. Keep one.',
    'tasks[0].verify: must be one line: join the steps with &&.',
  ]);
});

test("all of TokenForge's keys are read", () => {
  const limits = { maxTurns: 5, retries: 1, budgetUsd: 0.5, escalate: false, effort: 'high' };
  const { load } = project({
    isolateChecks: false,
    verify: 'true',
    defaults: {
      ...limits,
      model: 'opus',
      integrateModel: 'haiku',
      escalateEffort: 'max',
      thinking: 'auto',
      tools: ['Read', 'Write'],
      timeoutMin: 1,
      verifyTimeoutMin: 2,
      inlineMaxChars: 0,
    },
    tasks: [
      task('a', {
        title: 'A',
        files: ['a.rs:3-9'],
        sensitive: true,
        thinking: false,
        tools: ['Edit', 'Bash'],
        retries: 0,
      }),
    ],
  });
  const { tasks, final, warnings } = load();
  expect(tasks[0]).toMatchObject({
    ...limits,
    retries: 0,
    model: 'opus',
    isIsolated: true,
    files: [{ path: 'a.rs', lines: [3, 9] }],
  });
  expect(final).toMatchObject({ model: 'haiku', isIsolated: false, verifyTimeoutMin: 2 });
  expect(said(warnings)).toEqual([
    'tasks[0].tools: workers only read, write and edit, so they get no Bash.',
  ]);
});

test('a plan with a BOM, CRLF, comments and a trailing comma means the same', () => {
  const { root } = project({});
  const clean = JSON.stringify(EXAMPLE_PLAN, null, 2);
  const saved = `\uFEFF${clean
    .replace('{', '{ // mine')
    .replace(/\]\n\}$/, '],\n}')
    .replaceAll('\n', '\r\n')}`;
  expect(parsePlan(saved, root)).toEqual(parsePlan(clean, root));
});

test('reads that may come up empty are warned of', () => {
  const { load } = project({
    tasks: [
      task('a'),
      task('b', { deps: ['a'] }),
      task('c', { deps: ['b'], reads: ['a.txt', 'd.txt', 'src/gone.ts', 'Stack.push'] }),
      task('d'),
    ],
  });
  expect(said(load().warnings)).toEqual([
    'tasks[2].reads[1]: task "d" writes d.txt, but is not a dependency.',
    'tasks[2].reads[2]: src/gone.ts does not exist, and no task writes it.',
    'tasks[2].reads[3]: "Stack.push" is not a file, so it is looked up as a symbol.',
  ]);
});

test('a graph is either ordered with dependencies first, or refused for a cycle that it has', () => {
  const { root } = project({});
  const graphs = fc.array(fc.uniqueArray(fc.nat(7), { maxLength: 2 }), {
    minLength: 8,
    maxLength: 8,
  });
  fc.assert(
    fc.property(graphs, fc.boolean(), (edges, isAcyclic) => {
      const tasks = edges.map((deps, n) =>
        task(`t${n}`, { deps: deps.filter((d) => !isAcyclic || d > n).map((d) => `t${d}`) }),
      );
      const problems = problemsOf(() => parsePlan(text(tasks), root));
      if (isAcyclic) expect(problems).toEqual([]);
      for (const { message } of problems) {
        const ids = message.match(/t\d/g);
        expect(ids[0]).toBe(ids.at(-1));
        for (const [n, id] of ids.slice(1).entries()) expect(tasks[ids[n][1]].deps).toContain(id);
      }
      if (problems.length > 0) return;
      const order = parsePlan(text(tasks), root).tasks.map(({ id }) => id);
      expect(order).toHaveLength(8);
      for (const { id, deps } of tasks)
        for (const dep of deps) expect(order.indexOf(dep)).toBeLessThan(order.indexOf(id));
    }),
    { seed: 8 },
  );
});

test('the longest chain is ordered, and a longer one refused', () => {
  const { root } = project({});
  const chain = (length) =>
    text(
      Array.from({ length }, (_, n) =>
        task(`t${n}`, { deps: n + 1 < length ? [`t${n + 1}`] : [] }),
      ),
    );
  expect(parsePlan(chain(10_000), root).tasks[0].id).toBe('t9999');
  expect(() => parsePlan(chain(10_001), root)).toThrow('over 10000 tasks');
});
