import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { inSandbox } from '../../harness/sandbox.ts';
import type { Figure } from '../measure.ts';
import { modulePath, moduleText } from '../speed/inputs/modules.ts';
import { tforge } from '../timing.ts';

const SIZES = [3000, 10_000, 30_000];

export function mapScale(): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    const figures: Figure[] = [];
    let written = 0;
    for (const size of SIZES) {
      for (; written < size; written++) sandbox.write(modulePath(written), moduleText(written));
      rmSync(join(sandbox.home, 'tforge'), { recursive: true, force: true });
      const { wallMs, cpuMs, megabytes } = await tforge(sandbox, ['map', 'index'], {
        hasPeak: true,
      });
      const query = await tforge(sandbox, ['map', 'callers', 'make700']);
      const perFile = `${(wallMs / size).toFixed(2)} ms wall and ${(cpuMs / size).toFixed(2)} ms CPU a file`;
      figures.push({
        what: `index of ${size} files`,
        value: `${perFile}, ${megabytes} MiB; a query ${query.wallMs.toFixed(0)} ms`,
      });
    }
    return figures;
  });
}
