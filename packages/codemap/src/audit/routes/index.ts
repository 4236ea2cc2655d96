import { append, byText, unique } from '../../collections.ts';
import { NONE } from '../../parse/facts.ts';
import { answer } from '../../queries/answer.ts';
import { pythonModule } from '../../resolve/modules/python.ts';
import { specifiersOf } from '../../resolve/modules/specifiers.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import type { Project } from '../../store/project.ts';
import type { Answer } from '../../types.ts';
import { type Code, codeOf, literalOf } from '../code.ts';
import { isTestMaterial, scopeOf } from '../files.ts';
import type { Route, Scope } from '../types.ts';
import { prefixesIn } from './calls.ts';
import { routesIn } from './in-file.ts';
import { joinRoute } from './route.ts';

const MOUNT =
  /\.(?:use|route|register|include_router|register_blueprint)\(|\bpath\((?=\s*["'][^"'\n]*["'],\s*include\()/g;

interface Mount {
  by: string;
  prefix: string;
}

/** The files that define what an argument names. */
function filesOf(project: Project, { file, family }: Code, written: string): string[] {
  const source = project.source(file);
  const resolver = project.derive(resolverOf);
  const [, path] = /^(?:require|import|include)\(\s*\(?["']([^"']+)/.exec(written) ?? [];
  if (path && family === 'javascript')
    return [project.derive(specifiersOf).resolve(file, path) ?? []].flat();
  const [head = '', ...members] =
    /^[\w$.]+/
      .exec(written)?.[0]
      .replace(/\.routes$/, '')
      .split('.') ?? [];
  if (!source) return [];
  const imported = source.links.imports.find(({ names }) =>
    names.some(({ local }) => local === head),
  );
  const values = path
    ? pythonModule(project, file, path)
    : members.reduce(
        (held, name) => resolver.members(held, name),
        resolver.inScope(source, NONE, head),
      );
  const files = values.flatMap((value) => {
    if (value.is === 'module') return value.system.files?.(resolver, value.path) ?? value.path;
    return value.is === 'symbol' ? value.site.source.file : [];
  });
  const required =
    imported ??
    source.links.imports.find(({ line }) => line === source.sitesNamed(head)[0]?.fact.lines[1]);
  const others = files.filter((one) => one !== file);
  return others.length > 0 || !required || family !== 'javascript'
    ? others
    : [project.derive(specifiersOf).resolve(file, required.specifier) ?? []].flat();
}

function addMounts(project: Project, code: Code, mounts: Map<string, Mount[]>): void {
  const calls = code.family === 'javascript' || code.family === 'python' ? code.matches(MOUNT) : [];
  const prefixes = calls.length > 0 ? prefixesIn(code) : undefined;
  for (const call of calls) {
    const items = code.argumentsOf(call);
    const first = literalOf(items[0]);
    const [, literal, named] =
      /prefix["']?\s*[=:]\s*(?:f?["']([^"']*)|([\w.]+))/.exec(items.join()) ?? [];
    const receiver =
      /[\w$]*$/.exec(code.masked.slice(Math.max(0, call.index - 60), call.index))?.[0] ?? '';
    const prefix = [prefixes?.get(receiver), first ?? literal ?? (named && `{${named}}`)]
      .filter(Boolean)
      .join('/');
    const router = first === undefined ? items[0] : items.at(-1);
    for (const file of unique(filesOf(project, code, router ?? '')))
      append(mounts, file, { by: code.file, prefix });
  }
}

export function audit(project: Project, options: Scope): Answer<Route> {
  const isWithin = scopeOf(project, options);
  const mounts = new Map<string, Mount[]>();
  const declared: Route[] = [];
  for (const file of [...project.files.keys()].sort(byText)) {
    if (isTestMaterial(file) || !(project.source(file)?.language || file.endsWith('.svelte')))
      continue;
    const code = codeOf(project, file);
    addMounts(project, code, mounts);
    if (isWithin(file)) declared.push(...routesIn(code));
  }
  const prefixesOf = (file: string, seen: readonly string[]): string[] => {
    const own = (mounts.get(file) ?? []).filter(({ by }) => !seen.includes(by));
    const all = own.flatMap(({ by, prefix }) =>
      prefixesOf(by, [...seen, file]).map((outer) => `${outer}/${prefix}`),
    );
    return all.length > 0 ? all : [''];
  };
  const routes = declared.flatMap((route) =>
    unique(prefixesOf(route.file, []).map((prefix) => joinRoute(prefix, route.path))).map(
      (path) => ({ ...route, path }),
    ),
  );
  return answer(project, routes, options, (route) => route);
}
