import { isForgesOwn } from '../state/layout.ts';
import type { Graph } from './graph.ts';
import type { FileRef, Ref } from './plan.ts';
import type { Findings, Place } from './problems.ts';
import { BadRef, Locator } from './refs.ts';
import type { Outline } from './schema.ts';

const SYMBOL = /^[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::)[\p{L}\p{N}_$]+)*$/u;

/** On macOS and Windows, names that differ only in case or accents' encoding are one file. */
const fold = (path: string): string => path.normalize().toLowerCase();

const foldersAbove = (path: string): string[] =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Resolves every path in a plan, and checks that each file has one owner. */
export function checkPaths(root: string, outline: Outline, graph: Graph, findings: Findings) {
  const locator = new Locator(root);
  const owners = new Map<string, { task: number; path: string; at: Place }>();
  const nameOf = (task: number) => `task "${outline.tasks[task]?.id}"`;

  function each<T>(list: string[], at: Place, resolve: (typed: string, at: Place) => T): T[] {
    return list.flatMap((typed, n) => {
      try {
        return typed.trim() ? [resolve(typed, [...at, n])] : [];
      } catch (error) {
        if (!(error instanceof BadRef)) throw error;
        findings.problem([...at, n], error.message);
        return [];
      }
    });
  }

  function own(task: number, typed: string, at: Place): FileRef {
    const ref = locator.ref(typed);
    if (ref.kind === 'symbol') throw new BadRef(`"${typed}" is a symbol. A task owns whole files.`);
    const key = fold(ref.path);
    if (isForgesOwn(key) || key.split('/').includes('.git')) {
      throw new BadRef(`"${typed}" belongs to git or to tforge, so no task may write it.`);
    }
    const owner = owners.get(key);
    if (owner && (owner.task !== task || owner.path !== ref.path)) {
      const alias = owner.path === typed ? '' : `, as ${owner.path}`;
      throw new BadRef(
        `"${typed}" is already owned by ${nameOf(owner.task)}${alias}. A file has one owner.`,
      );
    }
    owners.set(key, { task, path: ref.path, at });
    return ref;
  }

  function read(task: number | undefined, typed: string, at: Place): Ref {
    const ref = locator.ref(typed);
    const { path = '' } = ref;
    const owner = owners.get(fold(path))?.task;
    if (owner === undefined && !locator.exists(path)) {
      if (SYMBOL.test(typed)) {
        findings.warning(at, `"${typed}" is not a file, so it is looked up as a symbol.`);
        return { kind: 'symbol', name: typed };
      }
      findings.warning(at, `${path} does not exist, and no task writes it.`);
    } else if (owner !== undefined && task === undefined) {
      findings.warning(
        at,
        `${nameOf(owner)} writes ${path}, so workers that start before it ends will not see its work.`,
      );
    } else if (
      owner !== undefined &&
      task !== undefined &&
      owner !== task &&
      !graph.waitsFor(task, owner)
    ) {
      findings.warning(at, `${nameOf(owner)} writes ${path}, but is not a dependency.`);
    }
    return ref;
  }

  const files = outline.tasks.map((task, n) =>
    each(task.files, ['tasks', n, 'files'], (typed, at) => own(n, typed, at)),
  );
  for (const [key, { path, at }] of owners) {
    const clash = foldersAbove(key).flatMap((folder) => owners.get(folder) ?? [])[0];
    if (clash)
      findings.problem(at, `"${path}" is inside ${clash.path}, a file of ${nameOf(clash.task)}.`);
  }
  return {
    files,
    reads: outline.tasks.map((task, n) =>
      each(task.reads, ['tasks', n, 'reads'], (typed, at) => read(n, typed, at)),
    ),
    context: each(outline.context, ['context'], (typed, at) => read(undefined, typed, at)),
    protect: each(outline.protect, ['protect'], (typed) => locator.path(typed)),
  };
}
