import { basename } from 'node:path';
import type { CyclesAnswer, DeadCode } from '@tf/codemap/audit';
import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { type Figure, versus } from '../measure.ts';
import { KNIP_DEAD_CODE, MADGE_CYCLES, peer } from '../peers.ts';
import { jsonOf, tforge } from '../timing.ts';
import { asking } from './asking.ts';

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
  const there = { cwd: root };
  const cold = await tforge(sandbox, ['audit', 'dead'], there);
  const dead = await asking(sandbox, root)<DeadCode>('audit', 'dead');
  const knip = await peer('knip', sandbox, KNIP_DEAD_CODE, there);
  const { files, issues } = jsonOf<KnipReport>(knip);
  const exports = issues.flatMap(({ file, exports = [], types = [] }) =>
    [...exports, ...types].map(({ name }) => `${file}#${name}`),
  );
  const cycles = await tforge(sandbox, ['audit', 'cycles', '--json'], there);
  const paths = ['--ts-config', 'tsconfig.json', '.'];
  const madge = await peer('madge', sandbox, [...MADGE_CYCLES, ...paths], there);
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
    { what: '  time, with the first index', value: versus(cold.wallMs, knip.wallMs) },
    ...compared(
      `${name}: files in cycles, madge`,
      new Set(jsonOf<CyclesAnswer>(cycles).tangles.flat()),
      new Set(jsonOf<string[][]>(madge).flat()),
    ),
    { what: '  time, once indexed', value: versus(cycles.wallMs, madge.wallMs) },
  ];
}

/** The peers need each repository's dependencies to be installed. */
export const besidePeers = (roots: readonly string[]): Promise<Figure[]> =>
  inSandbox(async (sandbox) => {
    const figures: Figure[] = [];
    for (const root of roots) figures.push(...(await onRepository(sandbox, root)));
    return figures;
  });
