import type { Segment } from '@tf/shell';
import type { Pipeline } from './types.ts';

const isOption = (arg: string) => /^(?:-|\+?\d+$)/.test(arg);
const sizes = ({ program, args }: Segment) =>
  (program === 'head' || program === 'tail') && args.every(isOption);
const passesOn = ({ program, args }: Segment) =>
  program === 'tee' || (program === 'cat' && args.length === 0);

/** Groups segments by their pipes, and leaves out those that end in a file. */
export function pipelinesOf(segments: readonly Segment[]): Pipeline[] {
  const groups: [Segment, ...Segment[]][] = [];
  for (const segment of segments) {
    const group = groups.at(-1);
    if (group?.at(-1)?.piped && segment.readsPipe) group.push(segment);
    else groups.push([segment]);
  }
  return groups
    .filter((group) => group.at(-1)?.writes.length === 0)
    .map(([source, ...later]) => ({
      source,
      filters: later.filter((segment) => !sizes(segment) && !passesOn(segment)),
      isSized: later.some(sizes),
    }));
}
