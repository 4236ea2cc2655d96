import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openCodeMap } from '../src/index.ts';

/** A throw-away project with a map on it. */
export function project(files, options = {}) {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), 'codemap-')));
  const root = join(outside, 'a project');
  const maps = [];
  mkdirSync(root);
  onTestFinished(() => {
    for (const map of maps) map.close();
    rmSync(outside, { recursive: true, force: true });
  });
  const write = (more) => {
    for (const [file, content] of Object.entries(more)) {
      const isData = typeof content === 'string' || content instanceof Uint8Array;
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), isData ? content : JSON.stringify(content));
    }
  };
  const open = (more = {}) => {
    maps.push(
      openCodeMap({ roots: [root], databaseFolder: join(outside, 'index'), ...options, ...more }),
    );
    return maps.at(-1);
  };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: root,
      stdio: 'pipe',
      env: { PATH: process.env.PATH, HOME: outside },
    });
  const commit = () => {
    git('init');
    git('add', '-A');
    git('commit', '-m', 'one');
  };
  write(files);
  return { outside, root, write, open, git, commit, map: open() };
}

/** Each caller as `file:name`, with its match unless that is exact. */
export async function callersOf(map, symbol, options) {
  const { results } = await map.callers(symbol, options);
  return results.map(
    ({ file, name, match }) => `${file}:${name}${match === 'exact' ? '' : ` (${match})`}`,
  );
}

export const filesOf = async (map) => (await map.tree()).results.map(({ file }) => file).sort();
