import { groupBy } from '@tf/text';
import { words } from '../../collections.ts';
import { matcher } from '../../files/globs.ts';
import { isMinified } from '../../files/text.ts';
import { parseText } from '../../parse/parse-text.ts';
import { answer } from '../../queries/answer.ts';
import { type Versions, versionsSince } from '../../queries/changed.ts';
import { baseOf, folderOf, type Project } from '../../store/project.ts';
import type { Answer, Definition } from '../../types.ts';
import { Code } from '../code.ts';
import { withoutTokens } from '../credentials.ts';
import { readsIn } from '../env/reads.ts';
import { byPlace, isTestMaterial, isTooLarge, scopeOf } from '../files.ts';
import { routesIn } from '../routes/in-file.ts';
import type { BreakingChange, Route, Scope } from '../types.ts';
import { definitionChanges, Version } from './definitions.ts';
import { defaultChange } from './signatures.ts';

/** Users name the folder's package, and not the file. */
const BY_PACKAGE = words('go jvm csharp swift');

interface Changed {
  versions: Versions[];
  isWithin(file: string): boolean;
}

type Pair = [then: Version, now: Version];

export function versionsOf(project: Project, ref: string, scope: Scope): Changed {
  const versions = versionsSince(project, ref).filter(
    ({ file }) => !isTestMaterial(file) && !isTooLarge(project, file),
  );
  // A deleted file is within the scope too, though the map no longer lists it.
  const { path } = scope;
  const isMapped = scopeOf(project, scope);
  const wasThere = matcher(
    path ? [path, `/${project.roots.nameOf(project.roots.pathOf(path))}`] : [],
  );
  return {
    versions,
    isWithin: (file) => isMapped(file) || (!project.files.has(file) && wasThere(file)),
  };
}

async function versionOf(file: string, text = ''): Promise<Version> {
  const code = new Code(file, isMinified(file, text) ? '' : text);
  const { symbols, imports } = await parseText(file, code.family ? code.text : '');
  return new Version(code, symbols, imports);
}

function inDefinitions(pairs: readonly Pair[]): BreakingChange[] {
  const keyOf = ({ code }: Version, { kind, qualifiedName }: Definition) =>
    `${code.family} ${kind} ${qualifiedName}`;
  const arrivals = groupBy(
    pairs.flatMap(([then, now]) =>
      [...now.all].flatMap(([name, [one]]) =>
        one && !then.all.has(name) && now.isOffered(one)
          ? [{ key: keyOf(now, one), code: now.code }]
          : [],
      ),
    ),
    ({ key }) => key,
  );
  return pairs.flatMap(([then, now]) =>
    definitionChanges(then, now, (old) => {
      const { family = '', file: from } = now.code;
      const places = (arrivals.get(keyOf(then, old)) ?? []).map(({ code: { file } }) => {
        const stem = baseOf(file).replace(/\.\w+$/, '');
        const isReachable =
          (BY_PACKAGE.has(family) && folderOf(file) === folderOf(from)) ||
          modulePathOf(file) === modulePathOf(from) ||
          now.imports.some(({ isWildcard, specifier }) => isWildcard && specifier.includes(stem));
        return { file, isReachable };
      });
      return places.find(({ isReachable }) => isReachable) ?? places[0];
    }),
  );
}

const modulePathOf = (file: string) => file.replace(/(?:\/(?:index|__init__|mod))?\.\w+$/, '');

function inRoutes(pairs: readonly Pair[]): BreakingChange[] {
  const keyOf = ({ method, path }: Route) => `${method} ${path.replace(/[:{<[][^/]*/g, ':')}`;
  const kept = new Set(pairs.flatMap(([, now]) => routesIn(now.code).map(keyOf)));
  return pairs
    .flatMap(([then]) => routesIn(then.code))
    .filter((route) => !kept.has(keyOf(route)) && !kept.has(keyOf({ ...route, method: 'ANY' })))
    .map(({ file, line, method, path }) => ({
      file,
      line,
      name: `${method} ${path}`,
      change: 'route',
      detail: 'removed',
    }));
}

function inEnvironment(pairs: readonly Pair[]): BreakingChange[] {
  return pairs.flatMap(([then, now]) => {
    const before = groupBy(readsIn(then.code), ({ name }) => name);
    return [...groupBy(readsIn(now.code), ({ name }) => name)].flatMap(
      ([name, reads]): BreakingChange[] => {
        const olds = (before.get(name) ?? []).map(({ fallback }) => fallback);
        const read = reads.find(({ fallback }) => !olds.includes(fallback));
        const [old] = olds;
        if (!read || !old || reads.some(({ fallback }) => fallback === old)) return [];
        const { file, line, fallback } = read;
        return fallback
          ? [{ file, line, name, change: 'default', detail: defaultChange(name, old, fallback) }]
          : [{ file, line, name, change: 'required', detail: 'the variable has lost its default' }];
      },
    );
  });
}

export async function breakingChanges(
  { versions, isWithin }: Changed,
  options: Scope,
): Promise<Answer<BreakingChange>> {
  const pairs: Pair[] = [];
  for (const { file, before, after } of versions)
    pairs.push([await versionOf(file, before), await versionOf(file, after)]);
  const found = [inDefinitions, inRoutes, inEnvironment]
    .flatMap((find) => find(pairs))
    .filter(({ file }) => isWithin(file))
    .sort(byPlace);
  return answer({}, found, options, (one) => ({ ...one, detail: withoutTokens(one.detail) }));
}
