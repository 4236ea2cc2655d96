import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadPlan, readLedger, readStatus, runPlan } from '../src/index.ts';

/** Does as its input says: writes and removes files, waits, and prints a report. */
const PROGRAM = `
const fs = require('fs');
const { write = {}, remove = [], waitMs = 0, later = {}, crash, ...report } = JSON.parse(fs.readFileSync(0));
const put = (files) => Object.entries(files).forEach(([path, text]) => {
  fs.mkdirSync(require('path').dirname(path), { recursive: true });
  fs.writeFileSync(path, text);
});
put(write);
remove.forEach((path) => fs.rmSync(path));
setTimeout(() => {
  put(later);
  if (crash) console.error(crash), process.exit(1);
  console.log(JSON.stringify(report));
}, waitMs);`;

export const task = (id, more = {}) => ({
  id,
  spec: `Write ${id}.`,
  files: [`${id}.txt`],
  ...more,
});

export const writesItsFiles = ({ files }) => ({
  write: Object.fromEntries(files.map((path) => [path, 'ok\n'])),
});

/** A throw-away project, whose workers are a small program that `act` directs. */
export function project(plan, files = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'forge-')));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const root = join(top, 'a project');
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  };
  const setPlan = (next) =>
    write('.forge/plan.json', JSON.stringify({ version: 1, goal: 'A goal', ...next }, null, 2));
  setPlan(plan);
  for (const [path, content] of Object.entries(files)) write(path, content);

  async function run(act = writesItsFiles, options = {}) {
    const calls = [];
    const events = [];
    const worker = {
      program: process.execPath,
      install: 'install it',
      login: 'log in',
      models: { haiku: 'small', sonnet: 'medium', opus: 'large' },
      canRead: true,
      projectFiles: [],
      async launch(assignment) {
        const [, id] = /^Task ([\w.-]+)/.exec(assignment.prompt);
        const call = { ...assignment, id, n: calls.filter((one) => one.id === id).length + 1 };
        calls.push(call);
        const { overlay, ...action } = await act(call);
        return { args: ['-e', PROGRAM], input: JSON.stringify(action), overlay };
      },
      listen: (report) => (line) => {
        Object.assign(report, { hasEnded: true, turns: 1, cost: 0.01 }, JSON.parse(line));
        return false;
      },
    };
    const status = await runPlan(loadPlan(root), {
      workers: { 'claude-code': worker, codex: worker, gemini: worker },
      dataFolder: join(top, 'data'),
      env: { PATH: process.env.PATH },
      ...options,
      onEvent(event) {
        events.push(event);
        options.onEvent?.(event);
      },
    });
    return { status, calls, events, ran: calls.map(({ id }) => id), states: statesOf(status) };
  }

  return {
    top,
    root,
    write,
    setPlan,
    run,
    load: () => loadPlan(root),
    read: (path) =>
      existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined,
    states: () => statesOf(readStatus(loadPlan(root))),
    outcomes: () => readLedger(root).map(({ outcome }) => outcome),
  };
}

const statesOf = ({ tasks, final }) =>
  Object.fromEntries([...tasks, ...(final ? [final] : [])].map(({ id, state }) => [id, state]));
