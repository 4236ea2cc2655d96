import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audited } from './support.ts';

/** Each case is a file: its extension, its text before and after, and what should be found. */
const CASES = [
  ['ts', 'export function f(o: { a: 1 }) {}', 'export function f(o: { b?: 1; a: 1 | 2 }) {}'],
  ['tsx', 'export function Card() {}', 'export function Card({ wide = false }) {}'],
  ['ts', 'export default function one(a) {}', 'export default function other(a) {}'],
  ['ts', 'const a = 1;\nexport default { a };', 'export default { a: 1 };'],
  [
    'ts',
    'export function f(o: { a: 1 }) {}',
    'export function f(o: { a: 1; b: 1 }) {}',
    'signature f: o: {a:1} → {a:1;b:1}',
  ],
  [
    'ts',
    'export function f(a: string) {}',
    'export function f(b: string | number, c = 1, ...d) {}',
  ],
  [
    'ts',
    "export const f = (a: 'x', b: Map<A, B>) => 1;",
    'export const f = (\n  a: "x", // why\n  b: Map<A, B>,\n) => 2;',
  ],
  ['ts', 'function f(a) {}\nexport {};', 'export {};'],
  ['ts', 'export function f() {}', 'function f() {}\nexport { f };'],
  ['ts', 'export function f() {}', "export { f } from './other';"],
  ['ts', 'export interface I { a: string }', 'export interface I { a: string; b?: number }'],
  [
    'ts',
    'export function f(a?: string) {}',
    'export function f(a: string, b: number) {}',
    'signature f: a is now required; needs b',
  ],
  [
    'ts',
    'export function f(a, b) {}',
    'export async function f(b, a) {}',
    'signature f: a has moved; b has moved; is now async',
  ],
  [
    'ts',
    'export function f(): string {}',
    'export function f(): string | null {}',
    'signature f: result: string → string|null',
  ],
  ['ts', 'export function f() {}', 'function f() {}', 'hidden f: other files can no longer use it'],
  [
    'ts',
    "export type T = 'a' | 'b';",
    "export type T =\n  | 'b'\n  | 'c';",
    'type T: no longer allows "a"',
  ],
  [
    'ts',
    'export interface I { a: string }',
    'export interface I { a: number; b: number }',
    'type I.a: string → number',
    'required I.b: a new field',
  ],
  ['ts', 'export enum E { A, B }', 'export enum E { A }', 'removed E.B: variant'],
  ['ts', 'export class Gone { m() {} }', '', 'removed Gone: class'],
  ['ts', "export { a, b } from './x';", "export { a } from './x';", 'removed b: re-export'],
  [
    'js',
    "app.get('/a/:id', h);\napp.put('/b', h);",
    "app.get('/a/:key', h);",
    'route PUT /b: removed',
  ],
  [
    'js',
    'use(process.env.SIZE ?? 1, process.env.HOST || "a");',
    'use(process.env.SIZE ?? 2, process.env.HOST);',
    'default SIZE: the default of SIZE: 1 → 2',
    'required HOST: the variable has lost its default',
  ],
  ['py', 'def f(a, *, b=1, c=2): pass', 'def f(a: int, *, d=0, c=2, b=1) -> int: pass'],
  ['py', 'def _f(a): pass', ''],
  [
    'py',
    'def f(a, b=1): pass',
    'def f(x, *, b=2): pass',
    'signature f: a is now named x; b must now be passed by name',
    'default f: the default of b: 1 → 2',
  ],
  [
    'py',
    'def f(password="hunter2"): pass',
    'def f(password="hunter3"): pass',
    'default f: the default of password changed',
  ],
  [
    'py',
    'def old(a):\n    return load(a).rows[0]',
    'def new(a):\n    return load(a).rows[0]',
    'renamed old: to new',
  ],
  [
    'go',
    'package p\nfunc F(a, b int) error { return nil }',
    'package p\nfunc F(x int, y int, z ...string) error { return nil }',
  ],
  [
    'go',
    'package p\nfunc (s *S) G(a int) {}',
    'package p\nfunc (s *S) G(a string) {}',
    'signature S.G: a: int → string',
  ],
  [
    'rs',
    'pub fn f(a: &str) -> u8 { 1 }',
    'pub fn f(a: String) -> u8 { 1 }',
    'signature f: a: &str → String',
  ],
  [
    'java',
    'public class A { public void f(int a) {} }',
    'public class A { public void f(long a, int b) {} public void f(final int x) {} }',
  ],
  [
    'java',
    'public class B { public int f(int a) {} }',
    'public class B { public int f() {} }',
    'signature B.f: a is gone',
  ],
];

test('reports what breaks a user, and nothing that does not', async () => {
  const nameOf = (at) => `c${at}/file.${CASES[at][0]}`;
  const project = audited(
    Object.fromEntries(CASES.map(([, then], at) => [nameOf(at), `${then}\n`])),
  );
  project.commit();
  for (const [at, [, , now]] of CASES.entries()) project.write(nameOf(at), `${now}\n`);
  const { results } = await project.breaking();
  const found = CASES.map(([extension, then, now], at) => [
    ...[extension, then, now],
    ...results
      .filter(({ file }) => file === nameOf(at))
      .map(({ change, name, detail }) => `${change} ${name}: ${detail}`),
  ]);
  expect(found).toEqual(CASES);
});

test('a move breaks users only if they name the file', async () => {
  const project = audited({
    'src/a.ts': 'export function moved() {}\n',
    'src/kept.ts': '',
    'p/a.go': 'package p\nfunc Moved() {}\n',
  });
  project.commit();
  for (const file of ['src/a.ts', 'p/a.go']) rmSync(join(project.root, file));
  project.write('src/b.ts', 'export function moved() {}\n');
  project.write('p/b.go', 'package p\nfunc Moved() {}\n');
  const moved = {
    file: 'src/a.ts',
    line: 1,
    name: 'moved',
    change: 'moved',
    detail: 'to src/b.ts',
  };
  expect((await project.breaking()).results).toEqual([moved]);
  expect((await project.breaking('HEAD', { path: 'src' })).results).toEqual([moved]);
  expect((await project.breaking('HEAD', { path: 'p' })).results).toEqual([]);
  await expect(project.breaking('nowhere')).rejects.toThrow('"nowhere" is not a commit');
});
