import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourceText, TFORGE, transcript } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import { task } from '../forge/support.ts';
import { logOf } from '../memory/support.ts';
import { scratch } from '../support.ts';
import { dataPath, SLOW } from './support.ts';

const MB = 1e6;
/** The kernel refuses the process more than the first, and V8 its heap more than the second. */
const CAP = { dataBytes: 2 ** 30, heapMb: 512 };

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** A file of about that many bytes, written a part at a time. */
function grow(sandbox, path, bytes, partFor, start = '') {
  const file = sandbox.write(path, start);
  for (let [n, size] = [0, 0]; size < bytes; n += 1000) {
    const text = times(1000, (at) => partFor(n + at)).join('');
    appendFileSync(file, text);
    size += text.length;
  }
  return file;
}

/** What a command prints under the cap. It must succeed. */
async function capped(sandbox, args, input?, heapMb = CAP.heapMb) {
  const peak = join(sandbox.root, 'peak');
  const report = sandbox.write(
    join(sandbox.root, 'peak.cjs'),
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, '' + process.resourceUsage().maxRSS));`,
  );
  const node = [process.execPath, `--max-old-space-size=${heapMb}`, '--require', report];
  const { stdout, stderr, exitCode } = await sandbox.run(
    'prlimit',
    [`--data=${CAP.dataBytes}`, ...node, TFORGE, ...args],
    { input, timeoutMs: 600_000 },
  );
  expect(exitCode, `tforge ${args.join(' ')}: ${stderr.slice(0, 600)}`).toBe(0);
  console.log(`${args.slice(0, 3).join(' ')}: ${Math.round(readFileSync(peak, 'utf8') / 1024)} MB`);
  return stdout;
}

const logLine = (n) =>
  `2024-03-01T10:00:00Z INFO worker ${n % 7} handled request ${n} in ${n % 90} ms\n`;

describe.runIf(process.platform === 'linux')('at ten times the usual size, in 1 GiB:', () => {
  test("50 MB of a command's output", SLOW, async () => {
    const sandbox = scratch();
    appendFileSync(grow(sandbox, 'a.log', 50 * MB, logLine), 'ERROR the last line\n');
    const shown = await capped(sandbox, ['exec', '--', 'sh', '-c', 'cat a.log']);
    expect(shown).toContain('ERROR the last line');
    expect(await capped(sandbox, ['kit', 'tally', 'a.log'])).toContain('handled request');
  });

  test("a hook's payload of 10 MB", SLOW, async () => {
    const sandbox = scratch();
    const payload = {
      hook_event_name: 'PostToolUse',
      session_id: 's',
      transcript_path: sandbox.write(logOf(sandbox, 's'), ''),
      cwd: sandbox.project,
      tool_name: 'Bash',
      tool_use_id: 'c',
      tool_input: { command: './job' },
      tool_response: {
        stdout: 'waiting for the worker\n'.repeat(450_000),
        stderr: '',
        interrupted: false,
      },
    };
    expect(await capped(sandbox, ['hook', 'claude-code'], JSON.stringify(payload))).toContain(
      '[tforge:',
    );
  });

  test('a transcript of 200 MB', SLOW, async () => {
    const sandbox = scratch();
    const start = Date.now() - 1e6;
    const turnFor = (n) => {
      const calls = [
        {
          tool: 'Read',
          input: { file_path: `/work/f${n % 300}.ts` },
          result: sourceText(`f${n}`, 19_000),
        },
      ];
      return transcript([{ ask: `Check refund ${n}`, calls, reply: 'Fine.' }], {
        cwd: sandbox.project,
        at: start + n * 5,
        contextTokens: 5000 + (n % 30) * 6000,
      });
    };
    grow(sandbox, logOf(sandbox, 'aaaaaaaa-1'), 200 * MB, turnFor);
    const { totals } = JSON.parse(await capped(sandbox, ['meter', 'daily', '--json']));
    expect(totals.outputTokens).toBe(10_000 * 2 * 9);
    expect(await capped(sandbox, ['recall', 'refund'])).toContain('aaaaaaaa');
    expect(JSON.parse(await capped(sandbox, ['replay', '--json'])).baseline.requests).toBe(20_000);
    expect(await capped(sandbox, ['report'])).toContain('Read');
  });

  test('a ledger of 500,000 lines', SLOW, async () => {
    const sandbox = scratch();
    const line = { type: 'compact', compactor: 'vitest', charsBefore: 9000, charsAfter: 400 };
    for (let day = 0; day < 25; day++) {
      const at = Date.now() - day * 86_400_000;
      const lines = times(
        20_000,
        (n) => `${JSON.stringify({ at, session: `s${day}-${n % 30}`, ...line })}\n`,
      );
      sandbox.write(
        dataPath(sandbox, 'ledger', `${new Date(at).toISOString().slice(0, 10)}.jsonl`),
        lines.join(''),
      );
    }
    await sandbox.install();
    expect(JSON.parse(await capped(sandbox, ['gain', '--json']))).toBeTypeOf('object');
    expect(await capped(sandbox, ['doctor'])).toMatch(/ok +engine/);
  });

  test("a host's settings of 1 MB", SLOW, async () => {
    const sandbox = scratch();
    const text = JSON.stringify(
      { permissions: { allow: times(20_000, (n) => `Bash(./scripts/a-long-name-${n}.sh:*)`) } },
      null,
      2,
    );
    sandbox.write(sandbox.settings, text);
    await capped(sandbox, ['init', '--agent', 'claude-code', '--yes']);
    await capped(sandbox, ['uninstall', '--yes']);
    expect(readFileSync(sandbox.settings, 'utf8')).toBe(text);
  });

  test('a project of 20,000 files, and a script of 200 edits', SLOW, async () => {
    const sandbox = scratch();
    const sourceOf = (n) =>
      `import { f${n >> 1} } from '../d${(n >> 1) % 100}/f${n >> 1}';\nexport function f${n}() {\n  return f${n >> 1}() + 0;\n}\n${sourceText(`v${n}`, 1000)}`;
    for (let n = 1; n <= 20_000; n++) sandbox.write(`src/d${n % 100}/f${n}.ts`, sourceOf(n));
    expect(await capped(sandbox, ['map', 'index'])).toMatch(/20,?000/);
    expect(await capped(sandbox, ['map', 'callers', 'f5000'])).toContain('f10001');
    const edits = times(200, (n) => ({
      op: 'lines',
      symbol: `f${n + 9000}`,
      old: '+ 0',
      text: '+ 1',
    }));
    expect(await capped(sandbox, ['edit', 'apply', '--json'], JSON.stringify(edits))).toContain(
      'f9199',
    );
  });

  test('a table of 50 MB', SLOW, async () => {
    const sandbox = scratch();
    const rowFor = (n) =>
      `${n},region ${n % 9},2024-01-${10 + (n % 19)},${n % 1000}.50,"customer ${n}, retail"\n`;
    grow(sandbox, 'a.csv', 50 * MB, rowFor, 'id,region,day,amount,who\n');
    const sql = 'select count(distinct region) as regions, max(amount) from t';
    // Its estimate of the heap allows for dearer cells than these.
    const tab = (...args) => capped(sandbox, ['kit', 'tab', 'a.csv', ...args], undefined, 640);
    expect(await tab(sql)).toMatch(/9\s+999\.5/);
    expect(await tab()).toContain('amount number');
  });

  test('a JSON document of 50 MB', SLOW, async () => {
    const sandbox = scratch();
    const itemFor = (n) =>
      `${JSON.stringify({ id: n, name: `item ${n}`, tags: ['a', 'b'], size: { w: n % 9 } })},\n`;
    appendFileSync(grow(sandbox, 'a.json', 50 * MB, itemFor, '['), '{"name": "the last"}]');
    expect(await capped(sandbox, ['kit', 'jx', 'a.json', '[-1].name'])).toContain('the last');
  });

  test('2,000 notes', SLOW, async () => {
    const sandbox = scratch();
    const notes = times(2000, (n) => ({
      text: `Service s${n} keeps its queue q${n} for ${n} days`,
    }));
    await capped(sandbox, ['notes', 'import', sandbox.write('notes.json', { notes })]);
    await capped(sandbox, ['remember', 'Zones are in UTC']);
    expect(await capped(sandbox, ['recall', 'q1234'])).toContain('s1234');
  });

  test('a plan of 1,000 tasks', SLOW, async () => {
    const sandbox = scratch();
    const tasks = times(1000, (n) => task(`t${n}`, { deps: n ? [`t${n - 1}`] : [] }));
    sandbox.write('.forge/plan.json', { version: 1, goal: 'g', tasks });
    expect(await capped(sandbox, ['validate'])).toMatch(/1,?000 tasks/);
  });
});
