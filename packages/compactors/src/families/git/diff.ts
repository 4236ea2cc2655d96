import { operandsOf, runs } from '../../shared/commands.ts';
import { readHunks } from '../../shared/hunks.ts';
import { endOfRun, matches } from '../../shared/lines.ts';
import { unfiltered } from '../../shared/views.ts';
import type { Compactor, Page, Selection } from '../../types.ts';

const HEADER = /^(?:index |--- |\+\+\+ |(?:old|new|deleted|copy|rename|(?:dis)?similarity) )/;
const REDUNDANT = /^(?:index |--- |\+\+\+ )/;
const GENERATED =
  /\/(?:package-lock\.json|npm-shrinkwrap\.json|packages\.lock\.json|pnpm-lock\.yaml|go\.sum|(?:yarn|bun|Cargo|Gemfile|composer|poetry|uv|pdm|Pipfile|flake|mix|pubspec|Podfile|deno)\.lock|[^/]+\.(?:min\.(?:js|css)|(?:js|css)\.map))$/;

/** A short change to a lockfile is often the very thing that is being checked. */
const MAX_GENERATED = 40;
const DELETED = { most: 60, kept: 20 };

const showsDiff = runs('git diff|show|log', 'git stash show', 'gh pr diff');

/** Never touches a line of a hunk, unless the file is generated or deleted and was not named. */
export const gitDiff: Compactor = {
  name: 'git-diff',
  // `git show HEAD:a.patch` shows a file.
  view: unfiltered(
    (git) => showsDiff(git) && !operandsOf(git).some((word) => /:(?!\/\/)/.test(word)),
  ),
  select(page, selection) {
    const { lines } = page;
    for (let at = 0; at < lines.length; at++) {
      if (lines[at]?.startsWith('diff --git ')) at = compactFile(page, selection, at);
    }
  },
};

/** Returns the file's last line. */
function compactFile({ lines, segments }: Page, selection: Selection, start: number): number {
  const title = lines[start] ?? '';
  const headerEnd = endOfRun(lines, start, (line) => HEADER.test(line));
  const { end, added, removed } = readHunks(lines, headerEnd);
  if (end === headerEnd) return end;
  for (let at = start + 1; at <= headerEnd; at++) {
    if (matches(REDUNDANT, lines[at])) selection.drop(at, at, 'index, --- and +++ headers');
  }

  const size = end - headerEnd;
  const isGenerated = size > MAX_GENERATED && matches(GENERATED, title);
  const isDeleted = size > DELETED.most && lines[start + 1]?.startsWith('deleted file');
  if (!isGenerated && !isDeleted) return end;
  const name = title.slice(title.lastIndexOf('/') + 1);
  if (segments.some(({ args }) => args.some((arg) => arg.endsWith(name) || /\*/.test(arg))))
    return end;
  if (isGenerated) selection.cut(headerEnd + 1, end, `generated file, +${added} -${removed}`);
  else selection.cut(headerEnd + 1 + DELETED.kept, end, 'rest of the deleted file');
  return end;
}
