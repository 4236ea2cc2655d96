import { dirname } from 'node:path';
import { removeDrafts } from '@tf/store';
import { CodeMapError } from '../errors.ts';
import type { CodeMap, Lines } from '../types.ts';
import { type Reach, reachOf } from './affected.ts';
import { assertWritable, type Change, commit, textAt } from './commit.ts';
import { Draft } from './draft.ts';
import type { DraftFile } from './draft-file.ts';
import { hashesIn } from './hash.ts';
import { Journal } from './journal.ts';
import { field } from './ops/field.ts';
import { insert } from './ops/insert.ts';
import { lines } from './ops/lines.ts';
import { move } from './ops/move.ts';
import { replace } from './ops/replace.ts';
import { type Edit, EditError, type EditOf, type Outcome } from './types.ts';

type Operation<Op extends Edit['op']> = (draft: Draft, edit: EditOf<Op>) => Promise<Outcome>;

const OPERATIONS: { [Op in Edit['op']]: Operation<Op> } = {
  replace,
  lines,
  before: insert,
  after: insert,
  field,
  move,
};

export interface UndoOptions {
  /** Where this project's edits are recorded, so that they can be undone. */
  journalFolder: string;
  /** Takes an absolute path. Such a file is never written. */
  isDenied?: (path: string) => boolean;
}

export interface EditOptions extends UndoOptions {
  /** The hashes from reading definitions, by `path#Type.name`. One that has changed is refused. */
  expected?: ReadonlyMap<string, string>;
}

export interface EditReport extends Reach {
  /** What `undoEdit` takes. */
  id: string;
  results: (Outcome & Lines & { op: Edit['op']; name: string })[];
  files: string[];
  /** What has become of each hash in `expected` that these edits outdated. */
  hashes: Map<string, string | undefined>;
}

const perform = <Op extends Edit['op']>(draft: Draft, op: Op, edit: EditOf<Op>) =>
  OPERATIONS[op](draft, edit);

async function performAll(draft: Draft, edits: readonly Edit[]) {
  const outcomes: (Outcome & { op: Edit['op'] })[] = [];
  for (const [at, edit] of edits.entries()) {
    try {
      outcomes.push({ op: edit.op, ...(await perform(draft, edit.op, edit)) });
    } catch (cause) {
      if (edits.length === 1 || !(cause instanceof EditError || cause instanceof CodeMapError))
        throw cause;
      throw new EditError(`Edit ${at + 1} of ${edits.length}: ${cause.message}`, { cause });
    }
  }
  return outcomes;
}

/** The definitions that the edits rename or delete, whose callers can be asked for only beforehand. */
function lostNames(files: readonly DraftFile[], outcomes: readonly Outcome[]): string[] {
  const made = new Set(outcomes.map(({ qualifiedName }) => qualifiedName));
  return files.flatMap(({ file, parsed, originallyParsed }) => {
    const left = new Set(parsed.symbols.map(({ qualifiedName }) => qualifiedName));
    const lost = originallyParsed.symbols.filter(
      ({ qualifiedName, parent = '', depth }) =>
        !left.has(qualifiedName) && !made.has(qualifiedName) && (depth === 0 || left.has(parent)),
    );
    return [...new Set(lost.map(({ qualifiedName }) => `${file}#${qualifiedName}`))];
  });
}

function renewedHashes(files: readonly DraftFile[], expected: ReadonlyMap<string, string>) {
  const hashes = new Map<string, string | undefined>();
  for (const { file, original, originallyParsed, text, parsed } of files) {
    for (const [key, hash] of expected) {
      if (!key.startsWith(`${file}#`)) continue;
      const name = key.slice(file.length + 1);
      const at = hashesIn(original ?? '', originallyParsed, name).indexOf(hash);
      if (at !== -1) hashes.set(key, hashesIn(text, parsed, name)[at]);
    }
  }
  return hashes;
}

/** Makes some edits in order, each on the result of the last. It writes all of them or none. */
export async function editCode(
  map: CodeMap,
  edits: readonly Edit[],
  options: EditOptions,
): Promise<EditReport> {
  const { journalFolder, isDenied = () => false, expected = new Map() } = options;
  // A name that is unique in a part of the index may not be in the whole.
  await map.index();
  const draft = new Draft(map, expected);
  const outcomes = await performAll(draft, edits);
  const files = draft.changed;
  if (files.length === 0) throw new EditError('The edit would change nothing.');
  for (const file of files) file.assertNoNewError();
  const lostReach = await reachOf(map, lostNames(files, outcomes));

  const changes = files.map(({ file, path, original, text }) => ({
    file,
    path,
    before: original,
    after: text,
  }));
  const id = writeChanges(changes, { journalFolder, isDenied });

  const results = outcomes.flatMap((outcome) => {
    const { symbols = [] } = files.find(({ file }) => file === outcome.file)?.parsed ?? {};
    const symbol = symbols.find(({ qualifiedName }) => qualifiedName === outcome.qualifiedName);
    return symbol
      ? [{ ...outcome, name: symbol.name, line: symbol.line, endLine: symbol.endLine }]
      : [];
  });
  const names = new Set(results.map(({ file, qualifiedName }) => `${file}#${qualifiedName}`));
  const reach = await reachOf(map, [...names], lostReach).catch((error) => {
    // The edit is made, so a file that the map leaves out must not make it read as a failure.
    if (error instanceof CodeMapError) return lostReach;
    throw error;
  });
  return {
    id,
    results,
    files: files.map(({ file }) => file),
    hashes: renewedHashes(files, expected),
    ...reach,
  };
}

/** Writes all the files or none, and returns the id that undoes it. */
export function writeChanges(changes: Change[], options: UndoOptions): string {
  const journal = new Journal(options.journalFolder);
  return journal.exclusively(() => {
    assertWritable(changes, options.isDenied ?? (() => false));
    // The record goes first, so that whatever a crash leaves done can be undone.
    const recorded = journal.add(changes);
    try {
      commit(changes);
    } catch (error) {
      if (error instanceof EditError) journal.drop(recorded);
      throw error;
    }
    return recorded;
  });
}

/** Puts back the files of one edit, the latest by default. It refuses if one has changed since. */
export function undoEdit(options: UndoOptions, editId?: string): { id: string; files: string[] } {
  const journal = new Journal(options.journalFolder);
  return journal.exclusively(() => {
    const { id, changes } = journal.get(editId);
    const reversed = changes
      .filter(({ path, before }) => textAt(path) !== before)
      .map((change): Change => ({ ...change, before: change.after, after: change.before }));
    assertWritable(reversed, options.isDenied ?? (() => false));
    commit(reversed);
    for (const { path } of changes) removeDrafts(dirname(path));
    journal.drop(id);
    return { id, files: changes.map(({ file }) => file) };
  });
}
