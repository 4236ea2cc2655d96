import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  assertRepository,
  type ChangedFile,
  commitOf,
  contentsAt,
  differences,
  gitAnswer,
  head,
} from '@tf/git';
import { withLf } from '@tf/text';
import type { ToolContext } from '../context.ts';
import { decodeLoosely } from '../data/decode.ts';
import { isIgnored } from '../ignored.ts';

const MAX_BYTES = 2 ** 20;
const GENERATED =
  /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|go\.sum|[^/]+\.lockb?)$|\.(?:min\.(?:js|css)|map)$/;
const MAIN_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** Two states of the project. With no `to`, the second is the working tree. */
export interface Comparison {
  title: string;
  from: string;
  to?: string;
  /** A partial clone may fetch the versions that it lacks. */
  mayFetch?: boolean;
}

export interface Versions extends ChangedFile {
  before: string;
  after: string;
  /** Why its text is not shown. */
  withheld?: 'binary' | 'too large' | 'generated' | 'ignored' | 'denied by a permission rule';
}

function commit(root: string, ref: string): string {
  const id = commitOf(root, ref);
  if (!id) throw new Error(`"${ref}" is not a commit, branch or tag.`);
  return id;
}

/** What a branch added, without what its base has gained since. */
export const forkPoint = (root: string, base: string, tip: string): string =>
  gitAnswer(root, ['merge-base', commit(root, base), tip]) ?? commit(root, base);

/** A ref, `A..B` or `A...B`. With none, the uncommitted changes, or else the branch, or else the last commit. */
export function comparisonOf(root: string, ref?: string, mayFetch = false): Comparison {
  assertRepository(root);
  const [, left, dots, right] = /^(.*?)(\.\.\.?)(.*)$/.exec(ref ?? '') ?? [];
  if (ref && dots) {
    const to = commit(root, right || 'HEAD');
    return {
      title: ref,
      to,
      from: dots === '..' ? commit(root, left || 'HEAD') : forkPoint(root, left || 'HEAD', to),
    };
  }
  if (ref)
    return {
      title: `Since ${ref}`,
      from: ref === 'HEAD' ? head(root) : forkPoint(root, ref, 'HEAD'),
    };
  const tip = head(root);
  const uncommitted = { title: 'Uncommitted', from: tip };
  if (differences(root, { from: tip, mayFetch }).length > 0) return uncommitted;
  const main = MAIN_BRANCHES.find((name) => commitOf(root, name));
  const from = main && forkPoint(root, main, tip);
  if (from && from !== tip) return { title: `Nothing is uncommitted. Since ${main}`, from };
  const parent = commitOf(root, 'HEAD~');
  return parent ? { title: 'Nothing is uncommitted. The last commit', from: parent } : uncommitted;
}

const statsOf = (path: string) =>
  existsSync(join(path, '..')) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;

/** A link's text is where it points, as git has it, and not what is there. */
function onDisk(path: string): Buffer | 'too large' | undefined {
  const stats = statsOf(path);
  if (stats?.isSymbolicLink()) return Buffer.from(readlinkSync(path));
  if (!stats?.isFile()) return undefined;
  return stats.size > MAX_BYTES ? 'too large' : readFileSync(path);
}

export async function versionsOf(
  { from, to, mayFetch }: Comparison,
  { root, isDenied, map: open }: ToolContext,
  keeps: (file: string) => boolean,
): Promise<Versions[]> {
  const map = await open();
  const files = differences(root, { from, to, mayFetch }).filter(
    ({ file, from: old }) => keeps(file) && !`${file}${old}`.includes('\n'),
  );
  const befores = contentsAt(
    root,
    from,
    files.map((one) => one.from ?? one.file),
    { mayFetch },
  );
  const afters = to
    ? contentsAt(
        root,
        to,
        files.map(({ file }) => file),
        { mayFetch },
      )
    : undefined;
  return files.map((one, at): Versions => {
    const withheld = (cause: Versions['withheld']) => ({
      ...one,
      before: '',
      after: '',
      withheld: cause,
    });
    const paths = [one.file, one.from ?? one.file].map((file) => join(root, file));
    if (paths.some((path) => isDenied('read', path)))
      return withheld('denied by a permission rule');
    if (GENERATED.test(one.file)) return withheld('generated');
    if (paths.some((path) => !statsOf(path)?.isSymbolicLink() && isIgnored(map, path)))
      return withheld('ignored');
    const both = [befores[at], afters ? afters[at] : onDisk(join(root, one.file))];
    if (both.some((bytes) => bytes === 'too large' || (bytes?.length ?? 0) > MAX_BYTES))
      return withheld('too large');
    const [before = '', after = ''] = both.map((bytes) =>
      bytes ? withLf(decodeLoosely(bytes as Buffer)) : '',
    );
    return `${before}${after}`.includes('\0') ? withheld('binary') : { ...one, before, after };
  });
}
