import { type Code, literalOf } from '../code.ts';
import type { Route } from '../types.ts';

export type Finder = (code: Code) => Route[];

export const VERBS = 'get|post|put|patch|delete|head|options';

export const joinRoute = (...parts: (string | undefined)[]): string =>
  `/${parts.filter(Boolean).join('/')}`.replace(/\/{2,}/g, '/');

/** A function or a controller that is named, and not written in place. */
export function handlerOf(code: string | undefined): string | undefined {
  const name = (literalOf(code) ?? code)
    ?.replace(/^\[\s*([\w\\]+)::class,\s*['"](\w+)['"]\s*\]$/, '$1@$2')
    .replace(/\.as_view\(.*/s, '');
  return name && /^[\w$.:#@\\]+$/.test(name) ? name : undefined;
}

export function routesAt(
  code: Code,
  at: number,
  methods: readonly string[],
  path: string,
  handler?: string,
): Route[] {
  return methods.map((written) => ({
    file: code.file,
    line: code.lineAt(at),
    method: /^(?:all|any)$/i.test(written) ? 'ANY' : written.toUpperCase(),
    path,
    ...(handler && { handler }),
  }));
}

/** The HTTP methods that some code lists, or else one. */
export function methodsIn(code: string | undefined, otherwise: string): string[] {
  return code?.match(new RegExp(`\\b(?:${VERBS})\\b`, 'gi')) ?? [otherwise];
}

/** The value of a named argument or key. */
export const optionOf = (items: readonly string[], names: string): string | undefined =>
  items
    .map(
      (item) => new RegExp(`^["']?(?:${names})["']?\\s*(?:=>|[=:])\\s*(.*)`, 's').exec(item)?.[1],
    )
    .find(Boolean);
