import { groupBy } from '@tf/text';
import { MEMBERS, NONE, TITLED } from '../../parse/facts.ts';
import { TOP_LEVEL } from '../../queries/answer.ts';
import type { Site, Source } from '../../store/source.ts';
import { COMMON_JS, type Code } from '../code.ts';
import type { DeadCode } from '../types.ts';
import type { Modules } from './modules.ts';

const NAME = /(?<![\p{L}\p{N}_$]|(?<!\.)\.)[\p{L}_$][\p{L}\p{N}_$]*/gu;

const isOutermost = ({ fact }: Site) =>
  fact.parent === NONE &&
  !fact.isLocal &&
  !fact.ownerName &&
  !TITLED.has(fact.kind) &&
  !MEMBERS.has(fact.kind);

/** Where each name stands by itself in a file's code, and not as a member. */
const namesIn = ({ masked }: Code) => groupBy(masked.matchAll(NAME), ([name]) => name);

/** Those places of a name that are neither in its own definitions nor in a list of exports. */
function usesAmong(
  code: Code,
  places: readonly RegExpExecArray[],
  sites: readonly Site[],
): number[] {
  const own = sites.map(({ fact: { offsets } }) => ({ start: offsets[1], end: offsets[4] }));
  const length = places[0]?.[0].length ?? 0;
  const isListed = (at: number) =>
    /\bexport\s+(?:default\s+$|(?:type\s*)?\{[^}]*$)/.test(
      code.masked.slice(Math.max(0, at - 2000), at),
    ) && !/^\s*[(.]/.test(code.masked.substr(at + length, 4));
  return places
    .map(({ index }) => index)
    .filter((at) => !own.some(({ start, end }) => start <= at && at < end) && !isListed(at));
}

/** The names under which a file exports each of its definitions. */
function exportedAs(source: Source, code: Code, site: Site): string[] {
  const { name, offsets, isExported } = site.fact;
  const listed = source.links.exports.flatMap(([key, value]) => {
    const expression = source.expressions[value];
    const isIt =
      expression?.[0] === 'symbol'
        ? source.symbols[expression[1]]?.name === name
        : expression?.[0] === 'name' && expression[1] === name;
    return isIt ? [key] : [];
  });
  const head = code.masked.slice(offsets[1], offsets[6]);
  if (/\bexport\s+default\b/.test(head)) return ['default', ...listed];
  return isExported && code.isInExport(offsets[2], offsets[5]) ? [name, ...listed] : listed;
}

/** A library exports the types that its declarations name, so that its users can name them too. */
function isInExportedSignature(source: Source, uses: readonly number[]): boolean {
  return source.sites.some(({ fact: { offsets, isExported, kind, parent } }) => {
    const isWhole = kind === 'interface' || kind === 'type';
    const end = isWhole ? offsets[4] : (offsets[7] ?? offsets[4]);
    const isOffered = isExported && (source.symbols[parent]?.isExported ?? true);
    return isOffered && uses.some((at) => offsets[2] <= at && at < end);
  });
}

export function unusedReexports(modules: Modules, { file, links }: Source, code: Code): DeadCode[] {
  const found: DeadCode[] = [];
  for (const { isReexport, names, span } of links.imports)
    for (const { local } of isReexport ? names : []) {
      if (modules.isTaken(file, local)) continue;
      const at = code.text
        .slice(span.start, span.end)
        .search(new RegExp(`\\b${local.replace(/\W/g, '.')}\\b`));
      const line = code.lineAt(span.start + Math.max(0, at));
      found.push({ file, line, name: local, kind: 'reexport', reason: 'export' });
    }

  return found;
}

/** What nothing takes from a file that is in use. */
export function unusedExports(
  modules: Modules,
  source: Source,
  code: Code,
  isLibrary: boolean,
): DeadCode[] {
  const { file, links } = source;
  const found: DeadCode[] = [];
  const isModule =
    links.imports.length + links.exports.length > 0 || /^\s*export\s/m.test(code.text);
  if (!isModule || /\.d\.[cm]?ts$/.test(file)) return found;
  let places: ReturnType<typeof namesIn> | undefined;
  for (const site of source.sites.filter(isOutermost)) {
    const { name, kind, lines, offsets, isExported } = site.fact;
    const namesakes = source.sitesNamed(name).filter(isOutermost);
    if (namesakes[0] !== site || name.startsWith('_') || kind === 'module') continue;
    if (isExported && (modules.isTaken(file, name) || COMMON_JS.test(code.text))) continue;
    if (
      !isExported &&
      source.referencesTo(name).some(([, line]) => line < lines[0] || line > lines[2]) &&
      links.exports.length === 0
    )
      continue;
    const keys = exportedAs(source, code, site);
    if (keys.some((key) => modules.isTaken(file, key))) continue;
    if (
      /@(?:public|api)\b|(?:^|\n)\s*(?:export\s+)?(?:@\w|declare\s)/.test(
        code.text.slice(offsets[0], offsets[5]),
      )
    )
      continue;
    places ??= namesIn(code);
    const uses = usesAmong(code, places.get(name) ?? [], namesakes);
    const isOfferedType = isLibrary && (kind === 'interface' || kind === 'type');
    const spot = {
      file,
      line: lines[1],
      name,
      kind,
      ...(keys[0] && keys[0] !== name && { exportedAs: keys[0] }),
    };
    if (uses.length === 0) found.push({ ...spot, reason: 'unused' });
    else if (keys.length > 0 && !(isOfferedType && isInExportedSignature(source, uses)))
      found.push({ ...spot, reason: 'export' });
  }
  return found;
}

/** All that is in a file which nothing reaches. */
export function unusedFile({ file, sites }: Source): DeadCode[] {
  const definitions = sites.filter(isOutermost).map(
    ({ fact: { name, kind, lines } }): DeadCode => ({
      file,
      line: lines[1],
      name,
      kind,
      reason: 'file',
    }),
  );
  return definitions.length > 0
    ? definitions
    : [{ file, line: 1, name: TOP_LEVEL, kind: 'file', reason: 'file' }];
}
