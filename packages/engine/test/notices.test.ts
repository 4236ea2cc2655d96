import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { jsonLines, replyRow } from '../../../bench/src/harness/transcript.ts';
import { defaultConfig, fileContext } from '../src/index.ts';
import { usageNotices } from '../src/usage/index.ts';

const NOW = Date.parse('2026-11-02T10:00Z');
const DAY = 86_400_000;

function home() {
  const root = mkdtempSync(join(tmpdir(), 'notices-'));
  vi.stubEnv('TFORGE_HOME', root);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  return root;
}

/** Returns a function that plays one turn, of a request of some size, and gives its notices. */
function session(root, id, { cwd = '/shop', at = NOW, opening = [], meter = {} } = {}) {
  const [transcript, stashFolder] = [join(root, `${id}.jsonl`), join(root, id)];
  const config = defaultConfig();
  Object.assign(config.meter, meter);
  const context = fileContext({ id, cwd, config, stashFolder });
  let turns = 0;
  appendFileSync(transcript, jsonLines(opening));
  return (read, more = {}) => {
    appendFileSync(
      transcript,
      jsonLines([replyRow({ id: `m${turns++}`, sessionId: id, at, read, ...more })]),
    );
    return usageNotices(context, transcript, stashFolder, at);
  };
}

test('a large first request is noticed once a week in each project, with its largest parts', async () => {
  const root = home();
  const files = [{ path: '/shop/CLAUDE.md', content: 'x'.repeat(90_000) }];
  const first = session(root, 'a', {
    opening: [{ type: 'attachment', attachment: { type: 'instructions', files } }],
  });
  expect(await first(45_000)).toEqual([expect.stringMatching(/45k tokens.*shop\/CLAUDE\.md 30k/)]);
  expect(await first(46_000)).toEqual([]);
  const counts = [];
  for (const [id, options, size, more] of [
    ['next-day', { at: NOW + DAY }, 45_000],
    ['elsewhere', { cwd: '/other' }, 45_000],
    ['small', { cwd: '/small' }, 39_999],
    ['fork', { cwd: '/fork' }, 90_000, { sessionId: 'parent' }],
    ['off', { cwd: '/off', meter: { prefixNoticeTokens: 0 } }, 90_000],
    ['next-week', { at: NOW + 7 * DAY }, 45_000],
  ])
    counts.push((await session(root, id, options)(size, more)).length);
  expect(counts).toEqual([0, 1, 0, 0, 0, 1]);
});

test('the budget alert comes again only when the context doubles, or has been cut well back', async () => {
  const turn = session(home(), 'a');
  const alerted = [];
  for (const size of [10, 199, 210, 250, 190, 220, 420, 430, 50, 205])
    if ((await turn(size * 1000)).length > 0) alerted.push(size);
  expect(alerted).toEqual([210, 420, 205]);
  expect(await turn(900_000, { agentId: 'sub' })).toEqual([]);
});
