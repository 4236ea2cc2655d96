import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Figure, Measure } from '../measure.ts';
import { besidePeers } from './peers.ts';
import { tsbench } from './tsbench.ts';

/** Runs on those of the repositories that hold a file or folder. */
const onThoseWith =
  (mark: string, measure: (roots: [string, ...string[]]) => Promise<Figure[]>): Measure =>
  async ({ repositories }) => {
    const all = repositories
      ? readdirSync(repositories).map((name) => join(repositories, name))
      : [];
    const [first, ...rest] = all.filter((root) => existsSync(join(root, mark)));
    return first
      ? measure([first, ...rest])
      : [{ what: 'audits', value: `skipped: no folder in --repositories has ${mark}` }];
  };

export const auditMeasures: [string, Measure][] = [
  ['audit-truth', onThoseWith('GROUND_TRUTH.json', ([clone]) => tsbench(clone))],
  ['audit-peers', onThoseWith('node_modules', besidePeers)],
];
