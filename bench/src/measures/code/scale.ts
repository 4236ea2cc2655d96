import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { inSandbox } from '../../harness/sandbox.ts';
import type { Figure } from '../measure.ts';
import { tforgeMap } from './setup.ts';

const SIZES = [3000, 10_000, 30_000];
const PER_FOLDER = 25;
const METHODS = 12;

const pathOf = (index: number) => `p${Math.floor(index / PER_FOLDER)}/m${index}`;

/** About 3 kB, with a class that calls two earlier modules and one that all share. */
function moduleText(index: number): string {
  const used = [...new Set([0, index >> 1, Math.max(0, index - 1)])].filter(
    (other) => other !== index,
  );
  const imports = used.map((other) => `import { make${other} } from '../${pathOf(other)}.ts';`);
  const method = (at: number) => `
  /** Step ${at} of the work. */
  step${at}(items: readonly number[], limit = ${at}): number {
    const kept = items.filter((item) => item > limit).slice(0, 10);
    return kept.length > 0 ? make${used[at % used.length] ?? index}().step${(at + 1) % METHODS}(kept) : limit;
  }`;
  return `${imports.join('\n')}
export class Service${index} {${Array.from({ length: METHODS }, (_, at) => method(at)).join('\n')}
}
export const make${index} = (): Service${index} => new Service${index}();
`;
}

export function mapScale(): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    const figures: Figure[] = [];
    let written = 0;
    for (const size of SIZES) {
      for (; written < size; written++) sandbox.write(`${pathOf(written)}.ts`, moduleText(written));
      rmSync(join(sandbox.home, 'tforge'), { recursive: true, force: true });
      const { wallMs, cpuMs, megabytes } = await tforgeMap(sandbox, 'index');
      const query = await tforgeMap(sandbox, 'callers', 'make700');
      const perFile = `${(wallMs / size).toFixed(2)} ms wall and ${(cpuMs / size).toFixed(2)} ms CPU a file`;
      figures.push({
        what: `index of ${size} files`,
        value: `${perFile}, ${megabytes.toFixed(0)} MiB; a query ${query.wallMs.toFixed(0)} ms`,
      });
    }
    return figures;
  });
}
