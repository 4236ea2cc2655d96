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

const INLINE = /^(?:require|import|include)\(\s*\(?["']([^"']+)/;
const REQUIRED = /\b([\w$]+)\s*=\s*require\(["']([^"']+)/g;

interface Mount {
  by: string;
  prefix: string;
}

/** The script that an argument, such as `users` or `require('./users')`, comes from. */
function scriptOf(project: Project, { file, text }: Code, written: string): string[] {
  const name = /^[\w$]*/.exec(written)?.[0];
  const imports = project.source(file)?.links.imports ?? [];
  const required = [...text.matchAll(REQUIRED)].find(([, bound]) => bound === name)?.[2];
  const specifier =
    INLINE.exec(written)?.[1] ??
    required ??
    imports.find(({ names }) => names.some(({ local }) => local === name))?.specifier;
  const target = specifier && project.derive(specifiersOf).resolve(file, specifier);
  return target ? [target] : [];
}

/** The module that an argument, such as `users.router` or `include("shop.urls")`, comes from. */
function moduleOf(project: Project, { file }: Code, written: string): string[] {
  const source = project.source(file);
  if (!source) return [];
  const resolver = project.derive(resolverOf);
  const path = INLINE.exec(written)?.[1];
  const [head = '', ...members] = written.split('.');
  const values = path
    ? pythonModule(project, file, path)
    : members.reduce(
        (held, name) => resolver.members(held, name),
        resolver.inScope(source, NONE, head),
      );
  return values.flatMap((value) => {
    if (value.is === 'module') return value.system.files?.(resolver, value.path) ?? [];
    return value.is === 'symbol' ? value.site.source.file : [];
  });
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
    for (const file of unique(
      (code.family === 'python' ? moduleOf : scriptOf)(project, code, router ?? ''),
    ))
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
