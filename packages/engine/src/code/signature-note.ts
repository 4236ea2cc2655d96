import { extname } from 'node:path';
import { changedSignatures, type SignatureChange } from '@tf/guards';
import { escapeRegExp, lineAt, note, withLf } from '@tf/text';
import type { Action } from '@tf/transcripts';
import type { SessionContext } from '../context.ts';
import { isCode, projectFile } from './access.ts';

type Edit = Extract<Action, { kind: 'edit' }>;

/** A parameter may stand this far from the name of its function. */
const REACH_CHARS = 800;
const MAX_EDIT_CHARS = 20_000;
const MAX_SIGNATURES = 2;
const MAX_CALLERS = 6;
const MARKS: Record<string, string> = { inherited: ' (via base)', name: ' (by name)' };

interface Uses {
  results: { file: string; line: number; match?: string }[];
  total: number;
  symbols?: { name: string }[];
}

/** The changes, with offsets into the file. An edit inside a list of parameters needs the text around it. */
function changesIn(text: string, edit: Edit): SignatureChange[] {
  const [before, after] = [withLf(edit.before), withLf(edit.after)];
  const at = text.indexOf(after);
  if (at === -1) return [];
  const isPlaced = after !== '' && at === text.lastIndexOf(after);
  const start = isPlaced ? text.lastIndexOf('\n', Math.max(0, at - REACH_CHARS)) + 1 : at;
  const above = text.slice(Math.min(start, at), at);
  const below = isPlaced ? text.slice(at + after.length, at + after.length + REACH_CHARS) : '';
  return changedSignatures(above + before + below, above + after + below).map((change) => ({
    ...change,
    at: change.at === undefined ? undefined : at - above.length + change.at,
  }));
}

function listed({ results, total }: Uses): string {
  const places = results.map(
    ({ file, line, match = '' }) => `${file}:${line}${MARKS[match] ?? ''}`,
  );
  return places.join(', ') + (total > places.length ? ` and ${total - places.length} more` : '');
}

/** The callers of the functions whose signatures a finished edit changed. */
export function signatureNote(context: SessionContext, edit: Edit): string | undefined {
  const { code, config } = context;
  const isWanted = config.tools.signatureNotes && isCode(edit.path);
  if (!code || !isWanted || edit.before.length + edit.after.length > MAX_EDIT_CHARS)
    return undefined;
  const file = projectFile(context, edit.path);
  if (!file) return undefined;
  const text = withLf(context.readFile?.(file.path) ?? '');
  const ask = (...words: string[]): Uses | undefined =>
    JSON.parse(
      code.query(file.folder, [...words, '--json', '--limit', `${MAX_CALLERS}`]) ?? 'null',
    ) ?? undefined;

  const notes: string[] = [];
  for (const { name, at } of changesIn(text, edit).slice(0, MAX_SIGNATURES)) {
    if (at === undefined) {
      // The index no longer knows the name, so what is left of it is found as text.
      const left = ask(
        'search',
        `(?<![\\w$])${escapeRegExp(name)}\\(`,
        `**/*${extname(edit.path)}`,
      );
      if (left?.total)
        notes.push(`${name} is gone from this file. By name, it is still at ${listed(left)}`);
      if (!left) break;
      continue;
    }
    const calls = ask('callers', '--inherited', `${file.path}:${lineAt(text, at)}`);
    if (!calls) break;
    if (calls.total > 0 && calls.symbols?.[0]?.name === name)
      notes.push(`the signature of ${name} changed. It is called at ${listed(calls)}`);
  }
  return notes.map(note).join('\n') || undefined;
}
