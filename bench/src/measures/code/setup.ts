import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CodeMap, openCodeMap } from '@tf/codemap';
import { execa } from 'execa';
import { inSandbox, type Sandbox, TFORGE } from '../../harness/sandbox.ts';
import type { Figure, Inputs } from '../measure.ts';

const PEER = '@colbymchenry/codegraph@1.6.1';
const PEER_ENV = { CODEGRAPH_TELEMETRY: '0', CODEGRAPH_NO_DAEMON: '1', DO_NOT_TRACK: '1' };

export interface Cost {
  wallMs: number;
  cpuMs: number;
  megabytes: number;
  stdout: string;
}

/** Runs a program under GNU time, which counts its children too. */
async function costOf(sandbox: Sandbox, command: string[]): Promise<Cost> {
  const log = join(sandbox.root, 'time');
  const start = performance.now();
  const { stdout, stderr, failed } = await execa(
    'time',
    ['-o', log, '-f', '%U %S %M', ...command],
    {
      cwd: sandbox.project,
      env: { ...sandbox.env, ...PEER_ENV },
      extendEnv: false,
      stdin: 'ignore',
      reject: false,
    },
  );
  const wallMs = performance.now() - start;
  if (failed) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const [user = 0, system = 0, kilobytes = 0] = readFileSync(log, 'utf8').split(' ').map(Number);
  return { wallMs, cpuMs: (user + system) * 1000, megabytes: kilobytes / 1024, stdout };
}

export const tforgeMap = (sandbox: Sandbox, ...args: string[]): Promise<Cost> =>
  costOf(sandbox, [process.execPath, TFORGE, 'map', ...args]);

/** A copy of one repository in a sandbox, since the peer writes its index inside. */
export interface Trial {
  name: string;
  sandbox: Sandbox;
  /** The library, on the same copy. */
  map: CodeMap;
  peer(...args: string[]): Promise<Cost>;
}

export function onEachRepository(measure: (trial: Trial) => Promise<Figure[]>) {
  return async ({ repositories }: Inputs): Promise<Figure[]> => {
    if (!repositories) return [{ what: 'code map', value: 'skipped: pass --repositories FOLDER' }];
    return inSandbox(async ({ root: prefix }) => {
      await execa('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', PEER]);
      const peer = join(prefix, 'node_modules', '.bin', 'codegraph');
      const figures: Figure[] = [];
      for (const name of readdirSync(repositories)) {
        const own = await inSandbox(async (sandbox) => {
          cpSync(join(repositories, name, '/'), sandbox.project, {
            recursive: true,
            verbatimSymlinks: true,
          });
          const map = openCodeMap({
            roots: [sandbox.project],
            databaseFolder: join(sandbox.root, 'map'),
            watch: true,
          });
          try {
            return await measure({
              name,
              sandbox,
              map,
              peer: (...args) => costOf(sandbox, [peer, ...args]),
            });
          } finally {
            map.close();
          }
        });
        figures.push(...own.map(({ what, value }) => ({ what: `${name}: ${what} `, value })));
      }
      return figures;
    });
  };
}

/** Evenly spaced among the exported functions that have callers, in the order of the files. */
export async function sampleNames(map: CodeMap, count: number): Promise<string[]> {
  const { results } = await map.tree();
  const all = results.flatMap(({ symbols }) =>
    symbols.filter(({ kind, isExported }) => isExported && kind === 'function'),
  );
  const names = [...new Set(all.map(({ name }) => name))];
  const step = Math.max(1, Math.floor(names.length / (3 * count)));
  const called: string[] = [];
  for (const name of names.filter((_, index) => index % step === 0))
    if ((await map.callers(name)).total > 0) called.push(name);
  return called.filter((_, index) => index % Math.ceil(called.length / count) === 0);
}
