import { Edits } from '../../edits.ts';
import { isBlank } from '../../shared/lines.ts';
import type { Span } from '../../shared/spans.ts';
import { triage } from '../../triage.ts';
import type { Compactor, Page, Selection } from '../../types.ts';

const TASK = '(?:test|e2e|lint|build|compile|check|type-?check)[\\w:-]{0,40}';
/** `@shop/web:test: ` from Turborepo, or `packages/web test: ` from `pnpm -r`. */
const PREFIX = new RegExp(`^[@\\w./-]{1,100}[: ]${TASK}:(?: |$)`);
const UNCACHED = /: cache (?:miss,|bypass, force) executing [\da-f]+$/;
/** Each task is searched for every sign, which must not multiply the cost of a huge output. */
const MAX_TASKS = 300;

/** Lets the families read each task of a workspace, whose lines are prefixed and interleaved. */
export function workspaceTasks(families: readonly Compactor[]): Compactor {
  return {
    name: 'workspace',
    sign: new RegExp(PREFIX, 'm'),
    select(page, selection) {
      for (const [prefix, indexes] of tasksOf(page.lines, selection)) {
        const task = pageOf(page, prefix, indexes);
        const edits = new Edits(task.lines);
        const readers = triage(task, families);
        for (const family of readers) family.select(task, edits.selectionFor(family.name));
        if (readers.length > 0) carryOver(task.lines, edits, selection, prefix, indexes);
      }
    },
  };
}

function tasksOf(lines: readonly string[], selection: Selection): Map<string, number[]> {
  const tasks = new Map<string, number[]>();
  let prefix: string | undefined;
  lines.forEach((line, at) => {
    // A task prints in bursts, and a comparison is cheaper than the pattern.
    if (!prefix || line[prefix.length] !== ' ' || !line.startsWith(prefix))
      prefix = PREFIX.exec(line)?.[0].trimEnd();
    if (prefix === undefined) return;
    const indexes = tasks.get(prefix);
    if (line.startsWith(' cache ', prefix.length) && UNCACHED.test(line)) selection.drop(at, at);
    else if (indexes) indexes.push(at);
    else if (tasks.size < MAX_TASKS) tasks.set(prefix, [at]);
  });
  return tasks;
}

function pageOf(page: Page, prefix: string, indexes: readonly number[]): Page {
  const lines = indexes.map((at) => page.lines[at]?.slice(prefix.length + 1) ?? '');
  // A host's cut may have taken lines of any task.
  const [cut = Infinity] = page.hostCuts;
  const below = indexes.findIndex((at) => at >= cut);
  return { ...page, lines, text: lines.join('\n'), hostCuts: new Set(below < 0 ? [] : [below]) };
}

function carryOver(
  lines: readonly string[],
  edits: Edits,
  selection: Selection,
  prefix: string,
  indexes: readonly number[],
): void {
  const outer = (at: number) => indexes[at] ?? -1;
  const isUnbroken = ({ from, to }: Span) => outer(to) - outer(from) === to - from;
  for (let from = 0; from < lines.length; from++) {
    const edit = edits.at(from);
    let to = from;
    while (edit && edits.at(to + 1) === edit) to++;
    if (edit?.kind === 'rewrite' && isUnbroken({ from, to })) {
      const prefixed = edit.lines.map((line) => `${prefix} ${line}`);
      selection.rewrite(outer(from), outer(to), prefixed, edit.without);
    } else if (edit?.kind === 'cut') {
      // A label may hold a total, so it is given once, where the gap ends.
      let last = to;
      while (last > from && outer(last - 1) === outer(last) - 1) last--;
      selection.cut(outer(last), outer(to), `${prefix} ${edit.label ?? ''}`.trimEnd());
    }
    const goes = edit ? edit.kind === 'cut' || edit.kind === 'drop' : isBlank(lines[from] ?? '');
    for (let at = from; goes && at <= to; at++) selection.drop(outer(at), outer(at));
    from = to;
  }
  for (let at = 0; at < lines.length; at++) {
    if (edits.isProtected(at)) selection.protect(outer(at), outer(at));
  }
}
