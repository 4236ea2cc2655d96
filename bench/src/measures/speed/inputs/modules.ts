const PER_FOLDER = 25;
const METHODS = 12;

export const modulePath = (index: number) => `p${Math.floor(index / PER_FOLDER)}/m${index}.ts`;

/** About 3 kB, with a class that calls two earlier modules and one that all share. */
export function moduleText(index: number): string {
  const used = [...new Set([0, index >> 1, Math.max(0, index - 1)])].filter(
    (other) => other !== index,
  );
  const imports = used.map((other) => `import { make${other} } from '../${modulePath(other)}';`);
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
