import { type Change, readEditable } from '@tf/codemap/edit';
import { lineAt } from '@tf/text';

export interface Replacement {
  file: string;
  old?: string;
  new: string;
  all?: boolean;
}

function nearMiss(text: string, old: string): string {
  const first =
    old
      .split('\n')
      .map((line) => line.trim())
      .find(Boolean) ?? '';
  const at = first ? text.indexOf(first) : -1;
  return at < 0
    ? ''
    : ` Its first line is at line ${lineAt(text, at)}: check its spaces and the lines after it.`;
}

function replaced(text: string | null, { file, old, new: fresh, all }: Replacement): string {
  if (old === undefined || old === '') {
    if (text !== null) throw new Error(`${file} exists, so the edit needs "old".`);
    return fresh;
  }
  if (text === null) throw new Error(`There is no file ${file}.`);
  // A caller writes LF whatever the file has.
  const hasCrlf = text.includes('\r\n') && (!/(?<!\r)\n/.test(text) || !text.includes(old));
  const ended = (part: string) => (hasCrlf ? part.replace(/\r?\n/g, '\r\n') : part);
  const parts = text.split(ended(old));
  if (parts.length === 1) throw new Error(`"old" is not in ${file}.${nearMiss(text, old)}`);
  if (parts.length > 2 && !all) {
    const places = parts.slice(1, 6).map(
      (_, at) =>
        parts
          .slice(0, at + 1)
          .join(old)
          .split('\n').length,
    );
    throw new Error(
      `"old" is in ${file} ${parts.length - 1} times, at lines ${places.join(', ')}. Lengthen it, or set "all".`,
    );
  }
  return parts.join(ended(fresh));
}

/** What each file would hold after some edits, each of which sees those before it. Nothing is written. */
export function changesFor(
  edits: Replacement[],
  locate: (file: string) => { path: string; file: string },
): Change[] {
  const changes = new Map<string, Change>();
  for (const [at, edit] of edits.entries()) {
    try {
      const { path, file } = locate(edit.file);
      const before = changes.has(path) ? null : readEditable(path, file);
      const change = changes.get(path) ?? { file, path, before, after: before };
      changes.set(path, { ...change, after: replaced(change.after, edit) });
    } catch (cause) {
      throw new Error(`Nothing was changed. Edit ${at + 1}: ${(cause as Error).message}`, {
        cause,
      });
    }
  }
  return [...changes.values()];
}
