import { appendFileSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { call, Sandbox } from '@tf/bench';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bigReads, installed, scratch, transcriptOf } from './support.ts';

// One session recorded by the real client without tforge, and a fork of it.
const recorded = new Sandbox();
const script = (sandbox) => bigReads(sandbox, 50);
let [transcript, requests, cost] = ['', 0, 0];

beforeAll(async () => {
  const task = { description: 'a', prompt: 'SUBAGENT:a', run_in_background: false };
  const model = await recorded.serve({
    main: [...script(recorded), 'one', [call('Agent', task)]],
    subagents: { a: bigReads(recorded, 2) },
  });
  const first = await recorded.prompt('go');
  await recorded.prompt('fork', ['--continue', '--fork-session']);
  [transcript, requests, cost] = [
    transcriptOf(recorded, first.session_id),
    model.requests.length,
    first.total_cost_usd,
  ];
});
afterAll(() => recorded.dispose());

const replay = async (...paths) =>
  JSON.parse((await scratch().tforge(['replay', '--json', ...paths])).stdout);

test('its estimate is close to what tforge then really saves on the same script', async () => {
  const report = await replay(transcript);
  const sandbox = await installed();
  await sandbox.serve({ main: script(sandbox) });
  const live = await sandbox.prompt('go');

  expect(report.baseline.cost).toBeCloseTo(cost, 4);
  expect(report.tforge.cost).toBeLessThan(cost * 0.95);
  expect(Math.abs(report.tforge.cost / live.total_cost_usd - 1)).toBeLessThan(0.05);
  const byMechanism = report.mechanisms.reduce((sum, { cost }) => sum + cost, 0);
  expect(byMechanism).toBeCloseTo(report.baseline.cost - report.tforge.cost, 6);
});

test('any folder above the transcripts will do, and a fork and a subagent count once', async () => {
  for (const path of [
    dirname(transcript),
    join(recorded.home, '.claude', 'projects'),
    recorded.root,
  ]) {
    const report = await replay(path, transcript);
    expect(report.baseline.requests).toBe(requests);
    expect(report.sessions).toHaveLength(2);
  }
});

test('torn and unknown lines are counted, and a BOM or CRLF changes nothing', async () => {
  const sandbox = scratch();
  const text = readFileSync(transcript, 'utf8');
  const file = sandbox.write('s.jsonl', `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`);
  appendFileSync(file, '{"type":"from-the-future"}\nnull\n{"type":"assistant","mess');
  const [messy, clean] = [await replay(file), await replay(transcript)];
  expect([messy.baseline, messy.read.skippedLines]).toEqual([clean.baseline, 3]);
});

test('an unknown model is unpriced, never free', async () => {
  const sandbox = scratch();
  const file = sandbox.write(
    's.jsonl',
    readFileSync(transcript, 'utf8').replaceAll('claude-opus-5-6', 'claude-new-9'),
  );
  const { stdout } = await sandbox.tforge(['replay', file]);
  expect(stdout).toContain('claude-new-9 is unpriced');
  expect(stdout).not.toContain('$0.00');
  expect((await replay(file)).recorded.unpriced).toEqual({ 'claude-new-9': 51 });
});

test.each([
  ['other.jsonl', '{"kind":"something else"}\n', 'unknown format'],
  ['notes.txt', 'hello\n', 'unknown format'],
  ['opencode.db', 'no database at all, though long enough to hold a header', 'not a database'],
  ['empty.jsonl', '', 'no model requests'],
])('%s gets an error, not numbers', async (name, content, cause) => {
  const sandbox = scratch();
  const outcome = await sandbox.tforge(['replay', sandbox.write(name, content)]);
  expect(outcome).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('plain tforge reports on the user, or on a labelled sample, and ends with no terminal', async () => {
  const [own, sample] = [await recorded.tforge([]), await scratch().tforge([])];
  expect(own.stdout).toContain('2 sessions sent');
  expect(own.stdout).not.toContain('SAMPLE');
  expect(sample.stdout).toContain('SAMPLE');
  for (const { exitCode, stdout } of [own, sample]) {
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /Where the tokens went[\s\S]+would have saved[\s\S]+An estimate[\s\S]+tforge init/,
    );
    expect(
      Math.max(
        ...stdout
          .split('\n')
          .filter((line) => line.startsWith('  '))
          .map(({ length }) => length),
      ),
    ).toBeLessThan(80);
  }
});
