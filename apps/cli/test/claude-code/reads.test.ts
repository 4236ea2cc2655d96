import { readFileSync, writeFileSync } from 'node:fs';
import { bash, CLAUDE, CLAUDE_WITHOUT_MODS, call, read, sourceText } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import {
  ALLOW,
  EAGER,
  idle,
  installed,
  lastResult,
  ledger,
  PIXEL,
  results,
  transcriptOf,
  whole,
} from '../support.ts';

const SOURCE = sourceText('app', 9000);
const UNCHANGED = /^\[tforge: lines \d+-\d+ unchanged since your earlier read\. [^\n]+\]$/;
const isWhole = (text) => text.includes('app_line2 ') && text.includes('app_line99 ');

async function session(turns, { config = undefined, client = CLAUDE, subagents = {} } = {}) {
  const sandbox = await installed(config);
  sandbox.client = client;
  const file = sandbox.write('app.ts', SOURCE);
  const model = await sandbox.serve({ main: turns(file, sandbox), subagents });
  const prompt = (text, args = []) =>
    sandbox.prompt(text, [
      ...ALLOW,
      ...args,
      ...(client === CLAUDE ? [] : ['--permission-mode', 'default']),
    ]);
  const outcome = await prompt('go');
  return { sandbox, model, outcome, prompt, shown: results(model.sent().at(-1)) };
}

const helper = call('Agent', {
  description: 'a',
  prompt: 'SUBAGENT:a',
  subagent_type: 'general-purpose',
  run_in_background: false,
});

test('an unchanged re-read is one line, by Read or by the shell, and a repeat gets the text', async () => {
  const { shown, sandbox } = await session((file) => [
    [read(file)],
    [read(file)],
    [read(file)],
    [bash('cat app.ts')],
    [bash('cat app.ts')],
    [call('Read', { file_path: file, offset: 20, limit: 50 })],
  ]);
  expect(shown.map(isWhole)).toEqual([true, false, true, false, true, false]);
  for (const at of [1, 3, 5]) expect(shown[at]).toMatch(UNCHANGED);
  expect(shown[5]).toContain('lines 20-69');
  expect(ledger(sandbox, 'compact').map(({ mechanism }) => mechanism)).toEqual(
    Array(3).fill('rereads'),
  );
});

test('a changed file shows its changed parts under their true numbers, and can be edited', async () => {
  const { shown, outcome } = await session((file) => [
    [read(file)],
    () => {
      writeFileSync(
        file,
        `// new\n${SOURCE.replace('app_line50 ', 'renamed ').replace(/.*line90 .*\n/, '')}`,
      );
      return [read(file)];
    },
    [call('Edit', { file_path: file, old_string: 'renamed', new_string: 'again' })],
    [read(file)],
  ]);
  expect(shown[1]).toMatch(/^1\t\/\/ new\n/);
  expect(shown[1]).toContain('[tforge: lines 5-47 as before (then lines 4-46)]');
  expect(shown[1]).toContain('\n51\texport const renamed ');
  expect(shown[1]).toContain('[tforge: the earlier line 90: gone from here]');
  expect(shown[3]).toMatch(
    /^\[tforge: lines 1-47 as before\]\n48\t[\s\S]*\n51\texport const again /,
  );
  expect(outcome.permission_denials).toEqual([]);
});

describe.each([
  ['with mods', CLAUDE],
  ['without mods', CLAUDE_WITHOUT_MODS],
])('%s', (_, client) => {
  const view = [bash('cat app.ts')];

  test("one agent's read is not counted for another", async () => {
    const { model, shown } = await session(() => [view, [helper], view], {
      client,
      subagents: { a: [view, view] },
    });
    const inSubagent = results(model.sent('a').at(-1));
    expect(isWhole(inSubagent[0])).toBe(true);
    expect(inSubagent[1]).toMatch(UNCHANGED);
    expect(shown.at(-1)).toMatch(UNCHANGED);
  });

  test('a resumed session still counts a read, but not after a summary', async () => {
    const turns = () => [view, 'one', view, view, 'two', view];
    const { model, prompt } = await session(turns, { client });
    await prompt('again', ['--continue']);
    expect(results(model.sent().at(-1))[1]).toMatch(UNCHANGED);
    await prompt('/compact', ['--continue']);
    await prompt('once more', ['--continue']);
    expect(whole(model.sent().at(-1))).toContain('Scripted summary');
    expect(isWhole(lastResult(model.sent().at(-1)))).toBe(true);
  });

  test('a session that goes back to before a read does not count it', async () => {
    const { model, prompt, sandbox, outcome } = await session(() => ['one', view, 'two', view], {
      client,
    });
    const rows = readFileSync(transcriptOf(sandbox, outcome.session_id), 'utf8').trim().split('\n');
    const { uuid } = rows.map((row) => JSON.parse(row)).find(({ type }) => type === 'assistant');
    await prompt('read it', ['--continue']);
    await prompt('back', ['--resume', outcome.session_id, '--resume-session-at', uuid]);
    expect(results(model.sent().at(-1)).map(isWhole)).toEqual([true]);
  });

  test('a new session starts with nothing read, and a fork never points to text that it lacks', async () => {
    const { model, prompt } = await session(() => [view, 'one', view, 'two', view], { client });
    await prompt('fork', ['--continue', '--fork-session']);
    expect(isWhole(results(model.sent().at(-1))[0])).toBe(true);
    await prompt('afresh');
    expect(results(model.sent().at(-1)).map(isWhole)).toEqual([true]);
  });

  test('a command that would hang is refused with another way, unless it is bounded', async () => {
    const { shown } = await session(
      () => [[bash('tail -f app.ts')], [bash('timeout 0.2 tail -f -n 1 app.ts; true')]],
      { client },
    );
    expect(shown[0]).toContain('Use -n 100 without following');
    expect(shown[1]).toMatch(/^export const app_line/);
  });
});

test('a read that was pruned is shown whole again', async () => {
  const { shown } = await session(
    (file, sandbox) => [
      [read(file)],
      [read(sandbox.write('other.ts', sourceText('other', 20_000)))],
      ...idle(10),
      [call('Read', { file_path: file, offset: 1, limit: 100 })],
    ],
    { config: EAGER },
  );
  expect(shown[0]).toContain('old Read result removed');
  expect(isWhole(shown.at(-1))).toBe(true);
});

test('a prune keeps the read that a recent re-read points to', async () => {
  const { shown } = await session(
    (file, sandbox) => [
      [read(file)],
      [read(sandbox.write('other.ts', sourceText('other', 20_000)))],
      ...idle(5),
      [read(file)],
      ...idle(5),
    ],
    { config: EAGER },
  );
  expect(shown[1]).toContain('old Read result removed');
  expect(shown[7]).toMatch(UNCHANGED);
  expect(isWhole(shown[0])).toBe(true);
});

const functions = (count) =>
  Array.from(
    { length: count },
    (_, n) => `function step${n}() {\n${'  work();\n'.repeat(38)}}\n`,
  ).join('');

test('a very large file is outlined past the first page, with the call for the rest', async () => {
  const text = functions(100).replaceAll('work()', 'work(settings.limit, settings.offset, 7919)');
  const { shown } = await session((_, sandbox) => {
    const file_path = sandbox.write('large.ts', text);
    const write = [call('Write', { file_path, content: 'x' })];
    return [
      [read(file_path)],
      write,
      [call('Read', { file_path, offset: 3961, limit: 40 })],
      [read(file_path)],
    ];
  });
  expect(shown[0]).toContain('\n3961\tfunction step99() {');
  expect(shown[0]).toMatch(
    /a large file, folded from 4000 lines\. .*large\.ts offset=21 limit=3980/,
  );
  expect(shown[1]).toContain('Nothing was written');
  expect(shown[2]).toMatch(/^3961\tfunction step99/);
  expect(shown[3]).toContain('\n500\t  work(');
});

test('lockfiles, binary files and notebooks are folded, but images and named paths are not', async () => {
  const lock = Array.from({ length: 400 }, (_, n) => `package-${n}: 1.0.${n} sha512-abcdef`).join(
    '\n',
  );
  const rows = Array.from({ length: 300 }, (_, n) => `row ${n}\n`);
  const notebook = {
    nbformat: 4,
    metadata: {},
    cells: [
      {
        cell_type: 'code',
        id: 'b',
        source: ['table()'],
        outputs: [{ output_type: 'stream', text: rows }],
      },
    ],
  };
  const { shown } = await session(
    (_, sandbox) => {
      sandbox.write('a b/yarn.lock', `\n\n${lock}`);
      sandbox.write('blob', Buffer.from(Array.from({ length: 4000 }, (_, n) => (n * 37) % 200)));
      sandbox.write('copy.ipynb', notebook);
      return [
        [bash('cat blob')],
        [read(sandbox.write('table.ipynb', notebook))],
        [bash('cat copy.ipynb')],
        [read(sandbox.write('kept/yarn.lock', lock))],
        [read(sandbox.write('dot.png', PIXEL))],
        [bash('cd "a b"')],
        [bash('cat yarn.lock')],
      ];
    },
    { config: { leaveAlone: { paths: ['kept/'] } } },
  );
  const [blob, cells, json, kept, image, , lockfile] = shown;
  expect(blob).toMatch(/^\[tforge: a binary file, not shown/);
  for (const text of [cells, json]) {
    expect(text).toMatch(
      /^<cell id="b">table\(\)<\/cell id="b">\s+row 0\n[\s\S]*lines of this output cut[\s\S]*row 299/,
    );
  }
  expect(kept).toContain('package-399');
  expect(image).not.toContain('tforge');
  expect(lockfile).toContain('\n3\tpackage-0:');
  expect(lockfile).toMatch(/a lockfile, .* sed -n 21,402p '.*a b.yarn\.lock'/);
});

test('where mods are off, Read keeps only lines that the host will number truly', async () => {
  const sandbox = await installed();
  const settings = JSON.parse(readFileSync(sandbox.settings, 'utf8'));
  const modless = Object.entries(settings.enabledPlugins).filter(([name]) =>
    name.includes('classic'),
  );
  sandbox.write(sandbox.settings, { ...settings, enabledPlugins: Object.fromEntries(modless) });
  const again = [read(sandbox.write('app.ts', SOURCE))];
  const lock = [read(sandbox.write('yarn.lock', sourceText('pinned', 9000)))];
  const large = [read(sandbox.write('large.ts', functions(70)))];
  const model = await sandbox.serve({ main: [again, again, again, lock, large] });
  await sandbox.prompt('go');

  const last = model.sent().at(-1);
  const shown = results(last);
  expect(ledger(sandbox, 'start')).toMatchObject([{ mode: 'classic' }]);
  expect(shown.slice(0, 3).map(isWhole)).toEqual([true, false, true]);
  expect(whole(last)).toMatch(/unchanged since your earlier read.*a lockfile, folded/);
  expect(shown[3]).toContain('\n20\texport const pinned_line20 ');
  expect(shown[3]).not.toContain('pinned_line21 ');
  expect(shown[4]).toContain('\n2000\t}');
});
