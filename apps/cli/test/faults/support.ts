import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLAUDE, CLAUDE_WITHOUT_MODS, call } from '@tf/bench';
import { digest, stashFileName } from '@tf/engine/stash';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';
import { processesOf } from '../forge/support.ts';
import { filesUnder } from '../support.ts';

/** These tests start many processes, and hold no timings. */
export const SLOW = { timeout: 900_000 };

export const CLIENTS = [
  ['the mod', CLAUDE],
  ['the classic hooks', CLAUDE_WITHOUT_MODS],
];

export const NOISY = 'for n in {1..300}; do echo waiting for the worker; done';

export const mcp = (name, input) => call(`mcp__plugin_tforge_tf__${name}`, input);

export const dataPath = (sandbox, ...names) => join(sandbox.env.TFORGE_HOME, ...names);

export const dataFile = (sandbox, ending) =>
  filesUnder(dataPath(sandbox)).find((file) => file.endsWith(ending));

/** What a command prints, which must succeed. */
export async function ok(sandbox, args, options?) {
  const { stdout, stderr, exitCode } = await sandbox.tforge(args, options);
  expect(exitCode, `tforge ${args.join(' ')}: ${stderr}`).toBe(0);
  return stdout;
}

export const notesOf = async (sandbox) =>
  JSON.parse(await ok(sandbox, ['notes', '--json']))
    .notes.map(({ text }) => text)
    .sort();

/** The text of each file in a folder, but for git's. */
export const textsIn = (folder) =>
  Object.fromEntries(
    filesUnder(folder)
      .map((file) => relative(folder, file))
      .filter((name) => !name.startsWith('.git'))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

export const expectNoProcess = (sandbox) =>
  expect.poll(() => processesOf(sandbox), { timeout: 20_000 }).toEqual([]);

/** Every stash file that the model was pointed to holds the whole text that its name stands for. */
export function expectStashesWhole(model) {
  const sent = model.sent().map((body) => JSON.stringify(body.messages));
  const paths = new Set(
    sent.flatMap((text) => text.match(/(?<=Read )\/[^"\]]+?tf-\w+\.txt/g) ?? []),
  );
  for (const path of paths)
    expect(basename(path)).toBe(stashFileName(digest(readFileSync(path, 'utf8'))));
  return paths.size;
}

/** The environment in which `kill-at.cjs` kills a process, and whether it has. */
export function killer(sandbox, pattern, nth = 1) {
  const mark = join(sandbox.root, 'killed');
  rmSync(mark, { force: true });
  const preload = fileURLToPath(new URL('kill-at.cjs', import.meta.url));
  const env = {
    NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
    KILL_AT: JSON.stringify({ pattern: pattern.source, nth, mark }),
  };
  return { env, hasKilled: () => existsSync(mark) };
}

/** Kills a command at its first change to a file, then at its second, and so on until it finishes. */
export async function killAtEachWrite(sandbox, args, check, { pattern = /./, input } = {}) {
  for (let nth = 1; ; nth++) {
    const { env, hasKilled } = killer(sandbox, pattern, nth);
    const { exitCode, stderr } = await sandbox.tforge(args, { env, input });
    if (hasKilled()) await check();
    else {
      expect({ exitCode, stderr, wasKilled: nth > 1 }).toMatchObject({
        exitCode: 0,
        wasKilled: true,
      });
      return;
    }
  }
}

function tryMount() {
  const folder = mkdtempSync(join(tmpdir(), 'tforge-disk-'));
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', 'tmpfs', folder]).status === 0;
  if (isMounted) spawnSync('umount', [folder]);
  rmdirSync(folder);
  return isMounted;
}

/** It takes root on Linux. */
export const canMount = () => process.platform === 'linux' && tryMount();

/** Puts a small, empty disk of its own at a folder. */
export async function diskAt(folder, megabytes) {
  await execa('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]);
  onTestFinished(() => void spawnSync('umount', ['--lazy', folder]));
  const [filler, spare] = [join(folder, '.git-filler'), join(folder, '.git-spare')];
  return {
    /** With a little room left, a write gets part of the way. */
    fill(spareBytes = 0) {
      appendFileSync(spare, Buffer.alloc(spareBytes));
      expect(() => appendFileSync(filler, Buffer.alloc(megabytes << 20))).toThrow('ENOSPC');
      rmSync(spare);
    },
    free: () => rmSync(filler),
    remount: (mode) => execa('mount', ['-o', `remount,${mode}`, folder]),
  };
}
