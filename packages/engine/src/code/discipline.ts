import { guardDiscipline, PASS, type Verdict } from '@tf/guards';
import { lineAt, withLf } from '@tf/text';
import type { Action, ToolCall } from '@tf/transcripts';
import type { SessionContext } from '../context.ts';
import { projectFile } from './access.ts';

const CALLABLE = ['function', 'method', 'constructor'];
const ASKS_IN_SHELL = /\btforge (?:read\b.*--context|map (?:callers|impact)\b)/;

interface Found {
  file: string;
  name: string;
  qualifiedName: string;
  kind: string;
}

/** The verdict on an edit inside a function. Whether it was asked about is the caller's to know. */
export function disciplineVerdict(
  context: SessionContext,
  edit: Extract<Action, { kind: 'edit' }>,
): Verdict {
  const file = projectFile(context, edit.path);
  const text = withLf((file && context.readFile?.(file.path)) ?? '');
  const at = text.indexOf(withLf(edit.before).trimStart());
  if (!file || text === '' || at === -1) return PASS;
  const answer = context.code?.query(file.folder, [
    'sym',
    `${file.path}:${lineAt(text, at)}`,
    '--json',
  ]);
  const [found]: Found[] = answer ? JSON.parse(answer).results : [];
  if (!found || !CALLABLE.includes(found.kind)) return PASS;
  return guardDiscipline(found.name, `${found.file}#${found.qualifiedName}`);
}

/** The names whose surroundings a call asked for, in the shell or over MCP. */
export function consultedNames({ tool, input, action }: ToolCall): string[] {
  const isAsking =
    action.kind === 'shell'
      ? ASKS_IN_SHELL.test(action.command)
      : tool.includes('tforge') &&
        (input.context === true || /callers|impact/.test(`${tool} ${input.query}`));
  const asked =
    action.kind === 'shell' ? action.command : [input.targets, input.args, input.symbol].join(' ');
  return isAsking ? (asked.match(/[\p{L}\p{N}_$]+(?=["',\s]|$)/gu) ?? []) : [];
}
