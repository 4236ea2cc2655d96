import { basename, join } from 'node:path';
import type { CyclesAnswer, DeadCode } from '@tf/codemap/audit';
import { execa } from 'execa';
import { inSandbox, type Sandbox, TFORGE } from '../../harness/sandbox.ts';
import { type Figure, versus } from '../measure.ts';
import { asking, jsonOf, runIn } from './run.ts';

const PEERS = ['knip@5.88.1', 'madge@8.0.0', 'typescript@5.9.3', '@types/node@20'];
/** knip runs a project's settings files, and Prisma's insists on this. Nothing connects to it. */
const PEER_ENV = { DATABASE_URL: 'postgresql://127.0.0.1/none' };

interface KnipReport {
  files: string[];
  issues: ({ file: string } & Partial<Record<'exports' | 'types', { name: string }[]>>)[];
}

/** What only one side finds is listed, to be judged by reading the code. */
function compared(what: string, ours: Set<string>, theirs: Set<string>): Figure[] {
  const only = (own: Set<string>, other: Set<string>) => [...own].filter((one) => !other.has(one));
  const [extra, missed] = [only(ours, theirs), only(theirs, ours)];
  return [
    {
      what: `${what} `,
      value: `${ours.size} against ${theirs.size}, ${ours.size - extra.length} in both`,
    },
    { what: '  only tforge', value: extra.join(' ') },
    { what: '  only the peer', value: missed.join(' ') },
  ];
}

async function onRepository(sandbox: Sandbox, root: string): Promise<Figure[]> {
  const peer = (program: string, args: string) =>
    runIn(sandbox, root, join(sandbox.root, 'node_modules', program), args.split(' '), PEER_ENV);
  const cold = await runIn(sandbox, root, TFORGE, ['audit', 'dead']);
  const dead = await asking(sandbox, root)<DeadCode>('audit', 'dead');
  const knip = await peer('knip/bin/knip.js', '--include files,exports,types --reporter json');
  const { files, issues } = jsonOf<KnipReport>(knip);
  const exports = issues.flatMap(({ file, exports = [], types = [] }) =>
    [...exports, ...types].map(({ name }) => `${file}#${name}`),
  );
  const cycles = await runIn(sandbox, root, TFORGE, ['audit', 'cycles', '--json']);
  const madge = await peer(
    'madge/bin/cli.js',
    '--circular --json --extensions ts,tsx,js,jsx --ts-config tsconfig.json .',
  );
  const name = basename(root);
  return [
    ...compared(
      `${name}: dead code, knip`,
      new Set(
        dead.map(({ reason, file, name, exportedAs = name }) =>
          reason === 'file' ? file : `${file}#${exportedAs}`,
        ),
      ),
      new Set([...files, ...exports]),
    ),
    { what: '  time, with the first index', value: versus(cold.durationMs, knip.durationMs) },
    ...compared(
      `${name}: files in cycles, madge`,
      new Set(jsonOf<CyclesAnswer>(cycles).tangles.flat()),
      new Set(jsonOf<string[][]>(madge).flat()),
    ),
    { what: '  time, once indexed', value: versus(cycles.durationMs, madge.durationMs) },
  ];
}

/** The peers need each repository's dependencies to be installed. */
export const besidePeers = (roots: readonly string[]): Promise<Figure[]> =>
  inSandbox(async (sandbox) => {
    await execa('npm', [
      'install',
      '--prefix',
      sandbox.root,
      '--ignore-scripts',
      '--no-audit',
      ...PEERS,
    ]);
    const figures: Figure[] = [];
    for (const root of roots) figures.push(...(await onRepository(sandbox, root)));
    return figures;
  });
