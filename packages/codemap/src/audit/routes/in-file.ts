import type { Code } from '../code.ts';
import type { Route } from '../types.ts';
import { byPlace } from './by-place.ts';
import { django, registered, tabled } from './calls.ts';
import { annotated, python } from './decorators.ts';
import type { Finder } from './route.ts';
import { ruby } from './ruby.ts';

const FINDERS: Record<string, readonly Finder[]> = {
  javascript: [registered, tabled, annotated, byPlace],
  python: [python, django, registered, tabled],
  go: [registered, tabled],
  rust: [registered, annotated],
  jvm: [registered, annotated],
  csharp: [registered, annotated],
  php: [registered, annotated],
  ruby: [ruby],
};

/** The routes that one file declares, without any prefix that another file mounts them under. */
export const routesIn = (code: Code): Route[] =>
  (FINDERS[code.family ?? ''] ?? []).flatMap((find) => find(code)).sort((a, b) => a.line - b.line);
