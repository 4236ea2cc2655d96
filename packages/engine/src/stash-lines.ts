import { FileStash, ownStashFolder, stashFileName, stashIdIn } from './stash.ts';

/** The file that an id, or a path from a note, stands for. `findInSessions` takes a file name. */
export async function locateStashed(
  given: string,
  findInSessions: (fileName: string) => string[] | Promise<string[]>,
): Promise<string> {
  const id = stashIdIn(given) ?? stashIdIn(stashFileName(given.replace(/^tf-/, '')));
  if (!id) throw new Error(`"${given}" is not a stash id. A note gives one as ten hex digits.`);
  const own = new FileStash(ownStashFolder());
  const [file] = own.has(id) ? [own.pathOf(id)] : await findInSessions(stashFileName(id));
  if (!file) throw new Error(`Nothing is stashed as ${id}. Its transcript may have been deleted.`);
  return file;
}

function parseRange(range: string): [from: number, to: number] {
  const [, from, dash, to] = /^(\d+)(-)?(\d+)?$/.exec(range) ?? [];
  const last = dash ? Number(to ?? Number.POSITIVE_INFINITY) : Number(from);
  if (!(Number(from) >= 1 && last >= Number(from)))
    throw new Error(`"${range}" is not a range of lines. Use a range such as 40-80.`);
  return [Number(from), last];
}

/** Checks a range and a pattern, and gives the function that picks their lines from a text. */
export function linePicker({ lines = '1-', grep = '' }: { lines?: string; grep?: string }) {
  const [from, to] = parseRange(lines);
  const pattern = new RegExp(grep);
  return (whole: string): { line: number; text: string }[] => {
    const all = whole.replace(/\n$/, '').split('\n');
    const picked = all
      .slice(from - 1, to)
      .flatMap((text, index) => (pattern.test(text) ? [{ line: from + index, text }] : []));
    if (picked.length === 0) throw new Error(`None of its ${all.length} lines matches.`);
    return picked;
  };
}
