import type { Segment } from '@tf/shell';
import type { Page, Pipeline } from '../types.ts';

const SILENT = new Set(['cd', 'pushd', 'popd', 'export', 'set', 'true', ':']);

/** A test for a pipeline that shows a command's output with no filter of the agent's own. */
export const unfiltered =
  (test: (segment: Segment) => boolean) =>
  ({ source, filters }: Pipeline): boolean =>
    filters.length === 0 && test(source);

/** The same, but allowing filters that pick or order whole lines, and so keep the format. */
export const lineByLine =
  (test: (segment: Segment) => boolean) =>
  ({ source, filters }: Pipeline): boolean =>
    test(source) && filters.every(keepsLines);

const keepsLines = ({ program, args }: Segment) =>
  /^(?:[ef]?grep|rg|sort|uniq)$/.test(program) &&
  !args.some((arg) => /^-[a-zA-Z]*[ocnABC]|^--(?:only|count|replace)/.test(arg));

/** The command that printed the whole page, if there is just one and it was not sized. */
export function unboundedSource({ pipelines }: Page): Segment | undefined {
  const [only, other] = pipelines.filter(({ source }) => !SILENT.has(source.program));
  return only && !other && !only.isSized ? only.source : undefined;
}
