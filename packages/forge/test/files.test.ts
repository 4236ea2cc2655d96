import { chmodSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { walk } from '../src/project/files.ts';
import { project, task, writesItsFiles } from './support.ts';

test.each([
  ['adds', { write: { 'sub/new.txt': 'x' } }, 'sub/new.txt'],
  ['changes', { write: { 'mine.txt': 'MINE' } }, 'mine.txt'],
  ['removes', { remove: ['mine.txt'] }, 'mine.txt'],
])(
  'a worker that %s a file that is not its own fails, and the next finds it undone',
  async (_, stray, path) => {
    const p = project({ tasks: [task('a', { verify: 'true' })] }, { 'mine.txt': 'mine' });
    const { calls } = await p.run(({ n }) =>
      n === 1 ? { ...stray, later: { 'a.txt': 'ok' } } : {},
    );
    expect(p.outcomes()).toEqual(['stray-write', 'passed']);
    expect(calls[1].prompt).toContain(`changed ${path}, which it may not write`);
    expect([p.read('mine.txt'), p.read('sub/new.txt'), p.read('a.txt')]).toEqual([
      'mine',
      undefined,
      'ok',
    ]);
  },
);

test("no check sees another task's half-written or failing files", async () => {
  const clean = 'sleep 0.05; ! grep -r broken --include=*.txt .';
  const ids = ['a', 'b', 'c'];
  const p = project({
    defaults: { retries: 0 },
    tasks: [
      task('slow', { verify: clean }),
      task('wrong', { verify: clean }),
      ...ids.map((id) => task(id, { verify: clean })),
    ],
  });
  const acts = {
    slow: { write: { 'slow.txt': 'broken' }, waitMs: 500, later: { 'slow.txt': 'ok' } },
    wrong: { write: { 'wrong.txt': 'broken' } },
  };
  const { states } = await p.run((call) => acts[call.id] ?? writesItsFiles(call), { jobs: 5 });
  expect(states).toEqual({ slow: 'done', wrong: 'failed', a: 'done', b: 'done', c: 'done' });
});

test('an uncommitted file comes back after a failure, and is backed up before a success', async () => {
  const p = project(
    { tasks: [task('a', { verify: 'grep ok a.txt', retries: 0 })] },
    { 'a.txt': 'my draft\r\n' },
  );
  chmodSync(join(p.root, 'a.txt'), 0o755);
  await p.run(() => ({ write: { 'a.txt': 'bad' } }));
  expect(p.read('a.txt')).toBe('my draft\r\n');
  await p.run();
  const [backup] = readdirSync(join(p.root, '.forge/backups'));
  expect([p.read('a.txt'), p.read(`.forge/backups/${backup}`)]).toEqual(['ok\n', 'my draft\r\n']);
  expect(statSync(join(p.root, 'a.txt')).mode & 0o777).toBe(0o755);
});

test('edits that the user makes while a worker runs are kept, and the next worker starts from them', async () => {
  const p = project({ tasks: [task('a')] }, { 'a.txt': 'old', 'notes.txt': 'old' });
  const { calls } = await p.run(({ n }) => {
    if (n === 1) for (const path of ['a.txt', 'notes.txt']) p.write(path, 'mine');
    return { write: { 'a.txt': n === 1 ? 'theirs' : 'mine and theirs' } };
  });
  expect(p.outcomes()).toEqual(['conflict', 'passed']);
  expect(calls[1].prompt).toContain('<file name="a.txt">\nmine\n</file>');
  expect([p.read('a.txt'), p.read('notes.txt')]).toEqual(['mine and theirs', 'mine']);
});

test('a file that is edited during a failing check is not put back', async () => {
  const p = project({ tasks: [task('a', { verify: 'echo mine > a.txt; false', retries: 0 })] });
  const { events } = await p.run();
  expect(p.read('a.txt')).toBe('mine\n');
  expect(events).toContainEqual({
    type: 'notice',
    message: expect.stringContaining('a.txt was edited'),
  });
});

test('a worker sees uncommitted and finished work, but nothing ignored, denied or outside', async () => {
  const files = {
    '.gitignore': '.env\ngen\n',
    '.env': 'KEY',
    'gen/api.ts': '',
    'gen/big.ts': '',
    'secret.txt': 'HIDDEN',
    'src/x.ts': '',
  };
  const tasks = [task('a'), task('b', { deps: ['a'], reads: ['gen/api.ts', 'secret.txt'] })];
  const p = project({ tasks }, files);
  await execa('git', ['init', '-q'], { cwd: p.root });
  symlinkSync(p.top, join(p.root, 'out'));
  symlinkSync(join(p.root, 'src'), join(p.root, 'alias'));
  let seen: unknown;
  const onEvent = (event) => {
    if (event.type === 'checking' && event.task === 'b') seen = [...walk(folder)].sort();
  };
  let folder = '';
  const { calls } = await p.run(
    (call) => {
      folder = call.folder;
      return writesItsFiles(call);
    },
    { isDenied: (path) => path === 'secret.txt', onEvent },
  );
  expect(seen).toEqual(['.gitignore', 'a.txt', 'alias', 'b.txt', 'gen/api.ts', 'src/x.ts']);
  expect(calls[1].prompt).toContain('<file name="secret.txt" note="is under a deny rule"/>');
  const { stdout } = await execa('git', ['status', '--short', '-uall', '.forge'], { cwd: p.root });
  expect(stdout).toBe('?? .forge/plan.json');
  expect(readdirSync(join(p.top, 'data'))).toEqual(['usage.jsonl']);
});

test('a task whose file is under a deny rule fails with no worker', async () => {
  const p = project({ tasks: [task('a'), task('b')] });
  const { ran, status } = await p.run(undefined, {
    isDenied: (path, access) => path === 'a.txt' && access === 'edit',
  });
  expect([ran, status.tasks[0].reason]).toEqual([
    ['b'],
    'your permission rules forbid an unattended agent to write a.txt',
  ]);
});

test("a sensitive task's check cannot touch the project", async () => {
  const verify = 'grep ok a.txt && rm mine.txt && touch litter';
  const p = project({ tasks: [task('a', { sensitive: true, verify })] }, { 'mine.txt': 'mine' });
  expect((await p.run()).states).toEqual({ a: 'done' });
  expect(['a.txt', 'mine.txt', 'litter'].map(p.read)).toEqual(['ok\n', 'mine', undefined]);
});

test('a finished task whose file is gone, or whose record is damaged, is built again', async () => {
  const p = project({ tasks: [task('a'), task('b'), task('c')] });
  await p.run(undefined, { jobs: 1 });
  rmSync(join(p.root, 'a.txt'));
  p.write('.forge/state/tasks.jsonl', p.read('.forge/state/tasks.jsonl').slice(0, -9));
  expect((await p.run()).ran).toEqual(['a', 'c']);
  expect((await p.run()).ran).toEqual([]);
});

test('failing work comes out again even if its check formatted it', async () => {
  const format = `printf 'import a;\\nimport b;\\nf("x");\\n' | tee a.txt > new.txt`;
  const p = project(
    { tasks: [task('a', { files: ['a.txt', 'new.txt'], verify: `${format}; false`, retries: 0 })] },
    { 'a.txt': 'my draft' },
  );
  const work = "import b\nimport a\nf( 'x' )";
  await p.run(() => ({ write: { 'a.txt': work, 'new.txt': work } }));
  expect(p.outcomes()).toEqual(['check-failed']);
  expect([p.read('a.txt'), p.read('new.txt')]).toEqual(['my draft', undefined]);
  expect(readdirSync(join(p.root, '.forge/backups'))).toHaveLength(3);
});

test("a host's settings, laid over a task's file, never reach the project", async () => {
  const settings = '.gemini/settings.json';
  const p = project({ tasks: [task('a', { files: ['a.txt', settings] })] }, { [settings]: 'mine' });
  await p.run(() => ({ write: { 'a.txt': 'ok' }, overlay: { [settings]: 'for the worker' } }));
  expect([p.outcomes(), p.read(settings)]).toEqual([['passed'], 'mine']);
});
