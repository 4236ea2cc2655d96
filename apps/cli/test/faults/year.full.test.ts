import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { sourceText, TFORGE, transcript } from '@tf/bench';
import { defaultConfig } from '@tf/engine/config';
import { fileLedger } from '@tf/engine/ledger';
import { endTurn, startSession } from '@tf/engine/memory';
import { OwnStash } from '@tf/engine/stash';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installed, scratch } from '../support.ts';
import { CLIENTS, dataPath, expectNoProcess, notesOf, ok, SLOW } from './support.ts';

const DAY = 86_400_000;
const STEP_DAYS = 30;
/** A year, then the 400 days of history run out, and then a second year in the steady state. */
const [YEAR, STEADY, END] = [360, 450, 810];
const DAILY = { sessions: 3, turns: 10, ledgerLines: 150, stashes: 5 };
const HOST_KEEPS_DAYS = 30;

const entriesUnder = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

/** What the files and folders take on disk, in MB. */
const sizeOf = (folder) =>
  entriesUnder(folder).reduce((sum, path) => sum + statSync(path).blocks * 512, 0) / 1e6;

const setTime = (path, at) => utimesSync(path, new Date(at), new Date(at));

/** One day's sessions, through the calls that the hooks make. Returns their transcripts. */
async function workDay(sandbox, cwd, day) {
  const logs = [];
  for (let n = 0; n < DAILY.sessions; n++) {
    const id = crypto.randomUUID();
    const turns = Array.from({ length: DAILY.turns }, (_, turn) => ({
      ask: `Look into ticket ${day}-${n}-${turn}, where the export of module m${day % 97} is late`,
      calls: [{ tool: 'Bash', input: { command: `npm test -- m${turn}` }, result: '3 passed' }],
      reply: `The queue of m${day % 97} waited on a lock. I moved the wait, and its tests pass.`,
    }));
    const log = join(sandbox.home, '.claude', 'projects', `p${day % 5}`, `${id}.jsonl`);
    setTime(sandbox.write(log, transcript(turns, { cwd, at: Date.now() + n * 1e6 })), Date.now());
    const session = {
      id,
      cwd,
      config: defaultConfig(),
      transcriptPath: log,
      ledger: fileLedger(id),
    };
    await startSession(session, 'startup');
    for (let line = 0; line < DAILY.ledgerLines / DAILY.sessions; line++)
      session.ledger({ type: 'compact', compactor: 'vitest', charsBefore: 9000, charsAfter: 400 });
    await endTurn(session);
    logs.push(log);
  }
  for (let n = 0; n < DAILY.stashes; n++)
    new OwnStash(cwd).save(sourceText(`d${day}n${n}`, 20_000));
  return logs;
}

test('years of use under the defaults level off, with no gc run by hand', SLOW, async () => {
  const sandbox = scratch();
  const realNow = Date.now();
  const clock = sandbox.write(
    join(sandbox.root, 'clock.cjs'),
    `const Real = Date, shift = process.env.NOW - Real.now();
     Date = class extends Real {
       constructor(...args) { super(...(args.length ? args : [Date.now()])); }
       static now() { return Real.now() + shift; }
     };`,
  );
  vi.stubEnv('TFORGE_HOME', dataPath(sandbox));
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  // The file system keeps real time, so what has just been written is dated back.
  const backdate = () => {
    for (const path of entriesUnder(dataPath(sandbox)))
      if (statSync(path).mtimeMs > realNow - DAY) setTime(path, Date.now());
  };
  async function tforge(cwd, ...args) {
    const env = { ...sandbox.env, NOW: `${Date.now()}`, NODE_OPTIONS: `--require "${clock}"` };
    const { stdout } = await execa(process.execPath, [TFORGE, ...args], {
      cwd,
      env,
      extendEnv: false,
    });
    backdate();
    return stdout;
  }

  const [logs, sizes] = [[], {}];
  let project = sandbox.project;
  for (let day = 0; day <= END; day++) {
    vi.setSystemTime(realNow - (END + 2 - day) * DAY);
    if (day === 0) await tforge(sandbox.project, 'remember', 'Zones are in UTC');
    logs.push(await workDay(sandbox, day % 2 ? project : sandbox.project, day));
    for (const log of logs[day - HOST_KEEPS_DAYS - 1] ?? []) rmSync(log);
    if (day % STEP_DAYS > 0) continue;

    // Each month has a new side project. Every other one is deleted, and the rest are left idle.
    if (day % (2 * STEP_DAYS) === STEP_DAYS) rmSync(project, { recursive: true });
    project = join(sandbox.root, `side ${day}`);
    mkdirSync(project);
    sandbox.write(join(project, 'a.ts'), `${sourceText('a', 30_000)}function f() {}\n`);
    backdate();
    await tforge(project, 'edit', 'replace', 'f', '--text', 'function f(a) {}');
    expect(await tforge(project, 'recall', '--all', 'ticket')).toContain('Look into ticket');
    await tforge(project, 'meter', 'monthly');
    sizes[day] = sizeOf(dataPath(sandbox));
  }

  console.log(
    [YEAR, STEADY, END].map((day) => `day ${day}: ${sizes[day].toFixed(1)} MB`).join(', '),
  );
  expect(sizes[END]).toBeLessThan(sizes[STEADY] * 1.1);
  expect(Math.max(...Object.values(sizes))).toBeLessThan(64);
  const { monthly } = JSON.parse(await tforge(project, 'meter', 'monthly', '--all', '--json'));
  expect(monthly.length).toBeGreaterThanOrEqual(13);
  expect(await notesOf(sandbox)).toEqual(['Zones are in UTC']);
});

/** A sandbox whose last clean-up was two days ago, and a file that has expired since. */
function overdue(sandbox) {
  const expired = sandbox.write(dataPath(sandbox, 'stash', 'tf-0000000001.txt'), 'text');
  setTime(expired, Date.now() - 31 * DAY);
  setTime(sandbox.write(dataPath(sandbox, 'cleaned'), ''), Date.now() - 2 * DAY);
  return expired;
}

test.each(CLIENTS)(
  'a session under %s cleans up, without the MCP server',
  SLOW,
  async (_, client) => {
    const sandbox = await installed();
    sandbox.client = client;
    const expired = overdue(sandbox);
    await sandbox.serve({});
    const session = sandbox.converse(['--strict-mcp-config']);
    session.say('go');
    await session.turn();
    await expect.poll(() => existsSync(expired), { timeout: 20_000 }).toBe(false);
    await session.end();
    await expectNoProcess(sandbox);
  },
);

test("another host's hook cleans up, once a day, unless that is switched off", SLOW, async () => {
  const sandbox = scratch();
  const input = JSON.stringify({
    hook_event_name: 'SessionStart',
    session_id: 's',
    cwd: sandbox.project,
  });
  const isLeft = async (file) => {
    await ok(sandbox, ['hook', 'codex'], { input });
    return existsSync(file);
  };
  const expired = overdue(sandbox);
  expect(await isLeft(expired)).toBe(false);
  setTime(sandbox.write(expired, 'text'), 0);
  expect(await isLeft(expired)).toBe(true);
  await ok(sandbox, ['config', 'set', 'autoClean', 'false']);
  expect(await isLeft(overdue(sandbox))).toBe(true);
});
