import type { Segment } from '@tf/shell';

/** Options before a subcommand that take a value: those of git, npm, pnpm, docker, kubectl and aws. */
const VALUED = new Set(
  (
    '-C -c --git-dir --work-tree --prefix --filter -F --dir --cwd -H --host --context -n ' +
    '--namespace --kubeconfig --region --profile --endpoint-url --output -R --repo'
  ).split(' '),
);

/** The words that are neither options nor, as far as is known, their values. */
export const operandsOf = ({ args }: Segment): string[] =>
  args.filter((arg, at) => !arg.startsWith('-') && !VALUED.has(args[at - 1] ?? ''));

/** A test for commands by their first words: `runs('git stash show', 'pip|pip3 list')`. */
export function runs(...commands: string[]): (segment: Segment) => boolean {
  const wanted = commands.map((command) => command.split(' ').map((word) => word.split('|')));
  return (segment) =>
    wanted.some(([programs, ...words]) => {
      if (!programs?.includes(segment.program)) return false;
      const operands = operandsOf(segment);
      return words.every((choices, at) => choices.includes(operands[at] ?? ''));
    });
}

export const hasOption = ({ args }: Segment, option: RegExp): boolean =>
  args.some((arg) => option.test(arg));
