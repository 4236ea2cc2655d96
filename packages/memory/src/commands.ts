import { type Segment, segmentsOf } from '@tf/shell';
import type { ToolCall, ToolResult } from '@tf/transcripts/sessions';

const COMMIT_LINE = /^\[[^\]\n]{1,200} ([\da-f]{7,12})\] (.+)$/gm;

/** The subject in `-m "$(cat <<EOF …)"`, in `-m TEXT`, or on standard input. */
function subjectOf({ args, heredocs }: Segment): string {
  const flag = args.findIndex((arg) => /^(-[a-z]*m|--message)$/.test(arg));
  const message = (flag < 0 ? heredocs[0] : args[flag + 1]) ?? '';
  return (
    message
      .replace(/^\$\(cat <<.*\n/, '')
      .trim()
      .split('\n')[0] ?? ''
  );
}

/** The commits that a command made, each as its subject, after its hash if git printed that. */
export function commitsOf(command: string, { text, isError }: ToolResult): string[] {
  if (!command.includes('git') || !/\b(commit|cherry-pick|revert)\b/.test(command)) return [];
  const printed = [...text.matchAll(COMMIT_LINE)].map(([, hash, subject]) => `${hash} ${subject}`);
  if (printed.length > 0 || isError) return printed;
  return (segmentsOf(command) ?? [])
    .filter(({ program, args }) => program === 'git' && args.includes('commit'))
    .flatMap((segment) => subjectOf(segment) || []);
}

const VIEWERS = /^(cat|nl|head|tail|grep|rg|ls|find|sed|wc|cut|cd)$/;
const OPENS_WITH_A_VIEWER = /^\s*(cat|nl|head|tail|grep|rg|ls|find|sed|wc|cd) /;
const ACTS = /^(-[a-zA-Z]*i\b|--in-place|-delete|-exec|-ok|-fprint|--pre)/;

function isView({ program, args, writes }: Segment): boolean {
  const acts = program !== 'grep' && args.some((arg) => ACTS.test(arg));
  return VIEWERS.test(program) && !acts && writes.every((path) => path === '/dev/null');
}

/** Whether a call only looks at files, so that the same files give the same result. */
export function isReadOnly({ tool, action }: ToolCall): boolean {
  if (action.kind === 'lookup') return /^(grep|glob|ls|list_dir|search_file)/i.test(tool);
  if (action.kind !== 'shell') return action.kind === 'read';
  return OPENS_WITH_A_VIEWER.test(action.command) && !!segmentsOf(action.command)?.every(isView);
}
