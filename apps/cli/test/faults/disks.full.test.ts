import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bash, playWorkers, read, sourceText, TFORGE } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import { SHOP } from '../code-support.ts';
import { task, textIn } from '../forge/support.ts';
import { record } from '../memory/support.ts';
import { ALLOW, count, EAGER, results, scratch } from '../support.ts';
import {
  CLIENTS,
  canMount,
  dataPath,
  diskAt,
  expectNoProcess,
  expectStashesWhole,
  NOISY,
  notesOf,
  ok,
  SLOW,
  textsIn,
} from './support.ts';

const NOTE = 'Invoices round half to even';
const BIG = `${sourceText('big', 60_000)}export function last() {\n  return 1;\n}\n`;

const FAULTS = [
  ['full', (disk) => disk.fill(), (disk) => disk.free(), /disk is full/],
  ['nearly full', (disk) => disk.fill(4096), (disk) => disk.free(), /disk is full/],
  ['read-only', (disk) => disk.remount('ro'), (disk) => disk.remount('rw'), /read-only/],
];

async function stock(sandbox) {
  for (const [file, text] of Object.entries(SHOP)) sandbox.write(file, text);
  record(sandbox, 'aaaaaaaa-1', [{ ask: 'The refund is late', reply: 'A queue was stuck.' }]);
  await ok(sandbox, ['remember', NOTE]);
}

describe.runIf(canMount())('on a disk of its own', () => {
  describe.each(FAULTS)('with a HOME that is %s', (_, begin, end, cause) => {
    test.each(CLIENTS)(
      '%s let the work go on, and cut only what is kept',
      SLOW,
      async (_, client) => {
        const sandbox = scratch();
        sandbox.client = client;
        const disk = await diskAt(sandbox.home, 128);
        await stock(await sandbox.install(EAGER));
        const reads = Array.from({ length: 10 }, (_, n) => [
          read(sandbox.write(`file${n}.ts`, sourceText(`file${n}`, 15_000))),
        ]);
        const model = await sandbox.serve({
          // The fault comes in the middle of one session, and is there before the next.
          main: [
            [bash(`${NOISY}; echo early`)],
            async () => {
              await begin(disk);
              return [bash(NOISY)];
            },
            ...reads,
            'done',
            reads[0],
          ],
        });
        expect((await sandbox.prompt('go', ALLOW)).result).toBe('done');
        expect(count(results(model.sent()[1])[0], 'waiting')).toBe(1);
        expect(count(results(model.sent()[2])[1], 'waiting')).toBe(300);
        expect(results(model.sent().at(-1)).join()).toContain('file0_line200 ');
        expect((await sandbox.prompt('go', ALLOW)).result).toBe('done');
        expect(results(model.sent().at(-1))[0]).toContain('file0_line200 ');
        expect(model.requests).toHaveLength(15);
        expectStashesWhole(model);
        await expectNoProcess(sandbox);
        await end(disk);
        expect(await notesOf(sandbox)).toEqual([NOTE]);
      },
    );

    test(
      'tools that read answer, and those that write name the cause and change nothing',
      SLOW,
      async () => {
        const sandbox = scratch();
        const disk = await diskAt(sandbox.home, 128);
        await stock(
          await sandbox.install({ lean: 'max', leaveAlone: { paths: [sourceText('x', 9000)] } }),
        );
        const files = [sandbox.settings, dataPath(sandbox, 'config.json')];
        const stored = () => [
          textsIn(sandbox.project),
          files.map((file) => readFileSync(file, 'utf8')),
        ];
        sandbox.write('src/big.ts', BIG);
        const before = stored();
        await begin(disk);
        await expectOnlyReading(sandbox, cause);
        expect(stored()).toEqual(before);
        await end(disk);
        await ok(sandbox, ['doctor']);
        expect(await notesOf(sandbox)).toEqual([NOTE]);
      },
    );
  });

  test('an edit that does not fit in the project changes none of its files', SLOW, async () => {
    const sandbox = scratch();
    const disk = await diskAt(sandbox.project, 1);
    sandbox.write('a.ts', 'export function first() {\n  return 1;\n}\n');
    sandbox.write('big.ts', BIG);
    const before = textsIn(sandbox.project);
    disk.fill(20_000);
    const edits = ['first', 'last'].map((symbol) => ({ op: 'lines', symbol, old: '1', text: '2' }));
    const { stderr } = await sandbox.tforge(['edit', 'apply'], { input: JSON.stringify(edits) });
    expect(stderr).toMatch(/Nothing was changed.*big\.ts could not be written: the disk is full/);
    expect(textsIn(sandbox.project)).toEqual(before);
  });

  test(
    "a forge run whose work does not fit keeps the user's file, and goes on later",
    SLOW,
    async () => {
      const sandbox = scratch();
      const disk = await diskAt(sandbox.project, 1);
      sandbox.write('.forge/plan.json', { version: 1, goal: 'g', tasks: [task('a')] });
      sandbox.write('a.txt', 'my draft');
      await sandbox.serve(playWorkers('claude-code', () => ({ 'a.txt': BIG })));
      disk.fill(48_000);
      const { exitCode, stdout, stderr } = await sandbox.tforge(['run']);
      expect([exitCode, stdout + stderr]).toEqual([1, expect.stringContaining('disk is full')]);
      expect(textIn(sandbox, 'a.txt')).toBe('my draft');
      await expectNoProcess(sandbox);
      disk.free();
      await ok(sandbox, ['run']);
      expect(textIn(sandbox, 'a.txt')).toBe(BIG);
    },
  );
});

async function expectOnlyReading(sandbox, cause) {
  for (const [args, answer] of [
    [['read', 'withTax'], 'return net + tax(net)'],
    [['map', 'callers', 'withTax'], 'src/cart.ts:6'],
    [['recall', 'refund', 'invoices'], /half to even[\s\S]*refund is late/],
    [['notes'], NOTE],
    [['meter', 'daily', '--json'], /"outputTokens": ?9/],
    [['exec', '--', 'bash', '-c', NOISY], /^(?:waiting for the worker\n?){300}$/],
  ])
    expect(await ok(sandbox, args)).toMatch(answer);
  for (const args of [
    ['remember', 'Zones are in UTC'],
    ['config', 'set', 'terse', 'off'],
    ['edit', 'lines', 'last', '--old', '1', '--text', '2'],
    ['init', '--agent', 'claude-code', '--yes'],
    ['doctor'],
  ]) {
    const { exitCode, stdout, stderr } = await sandbox.tforge(args);
    expect([args, exitCode, stdout + stderr]).toEqual([args, 1, expect.stringMatching(cause)]);
  }
}

test.runIf(process.platform === 'linux')(
  'the same holds for a HOME that its modes close',
  SLOW,
  async () => {
    const sandbox = scratch();
    await stock(await sandbox.install());
    sandbox.write(join('src', 'big.ts'), BIG);
    await sandbox.run('chmod', ['-R', 'a-w', sandbox.home]);
    // Modes bind root only without these powers.
    const asUser =
      process.getuid() === 0 ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : ['env'];
    const tforge = (args) =>
      sandbox.run(asUser[0], [...asUser.slice(1), process.execPath, TFORGE, ...args]);
    try {
      await expectOnlyReading({ tforge }, /read-only/);
    } finally {
      await sandbox.run('chmod', ['-R', 'u+w', sandbox.home]);
    }
    expect(await notesOf(sandbox)).toEqual([NOTE]);
  },
);
