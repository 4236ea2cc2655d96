import { parseCommand } from '@tf/shell';

/** A plain word such as `error` is more often text than a name. */
const IDENTIFIER = /^(?:\\b)?(?=\w*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z]))([A-Za-z_]\w+)(?:\\b)?$/;
/** Flags that change how hits are printed, and not which lines are asked for. */
const PLAIN_FLAG = /^(?:-[rRnwHIFE]+|--(?:recursive|line-number|word-regexp|no-heading))$/;

export const identifierIn = (pattern: string): string | undefined => IDENTIFIER.exec(pattern)?.[1];

/** The name that a command looks for, if all it does is list the lines that hold it in some folders. */
export function searchedIdentifier(command: string): string | undefined {
  const [segment, ...others] = /\b(?:grep|rg)\b/.test(command) ? (parseCommand(command) ?? []) : [];
  if (!segment || others.length > 0 || segment.writes.length > 0) return undefined;
  const { program, args } = segment;
  const flags = args.filter((arg) => arg.startsWith('-'));
  const [pattern = '', ...paths] = args.filter((arg) => !arg.startsWith('-'));
  const hasR = flags.some((flag) => /^-\w*r|--recursive/i.test(flag));
  // To ripgrep, -r means to replace.
  const isRecursive = program === 'rg' ? !hasR : program === 'grep' && hasR;
  const isPlain = flags.every((flag) => PLAIN_FLAG.test(flag));
  const isInFolders = paths.every((path) => !/^[/~]|\.\.|\w\.\w+$|[*$]/.test(path));
  return isRecursive && isPlain && isInFolders ? identifierIn(pattern) : undefined;
}
