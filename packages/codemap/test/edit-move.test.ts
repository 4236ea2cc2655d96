import { expect, test } from 'vitest';
import { editable } from './edit-support.ts';

async function expectMove(before, moves, changed) {
  const project = editable(before);
  await project.edit(Object.entries(moves).map(([symbol, to]) => ({ op: 'move', symbol, to })));
  expect(project.texts()).toEqual({ ...before, ...changed });
}

test('TypeScript: its imports go with it, and its users follow', () =>
  expectMove(
    {
      'src/a.ts': `import fs from 'node:fs';\nimport { join, sep } from 'node:path';\nimport type { T } from './t.js';\n\nconst LIMIT = 3;\n\n/** Doc. */\nexport function f(t: T) {\n  return fs.readFileSync(join(t, 'sep'), LIMIT);\n}\n\nexport const g = sep;\n`,
      'src/t.ts': 'export type T = string;\n',
      'src/one.ts': `import { f as run } from "./a.js"\nrun()\n`,
      'src/two.ts': `import {\n  f,\n  g,\n} from './a.js';\nf(g);\n`,
      'src/three.ts': `export { g, f } from './a.js';\n`,
    },
    { f: 'src/lib/b.ts' },
    {
      'src/a.ts': `import { sep } from 'node:path';\n\nexport const LIMIT = 3;\n\nexport const g = sep;\n`,
      'src/lib/b.ts': `import fs from 'node:fs';\nimport { join } from 'node:path';\nimport type { T } from '../t.js';\nimport { LIMIT } from '../a.js';\n\n/** Doc. */\nexport function f(t: T) {\n  return fs.readFileSync(join(t, 'sep'), LIMIT);\n}\n`,
      'src/one.ts': `import { f as run } from "./lib/b.js"\nrun()\n`,
      'src/two.ts': `import {\n  g,\n} from './a.js';\nimport { f } from './lib/b.js';\nf(g);\n`,
      'src/three.ts': `export { g } from './a.js';\nexport { f } from './lib/b.js';\n`,
    },
  ));

test('TypeScript: the old file keeps the name for its own code and for a namespace', () =>
  expectMove(
    {
      'a.ts': `'use client';\n\nexport function f() {}\nfunction h() {}\nexport const g = () => f(h);\n`,
      'b.ts': `import { f, g } from './a';\nexport const k = [f, g];\n`,
      'c.ts': `import * as a from './a';\na.f();\n`,
    },
    { f: 'b.ts', h: 'b.ts' },
    {
      'a.ts': `'use client';\n\nimport { f, h } from './b';\nexport { f } from './b';\n\nexport const g = () => f(h);\n`,
      'b.ts': `import { g } from './a';\nexport function f() {}\n\nexport const k = [f, g];\n\nexport function h() {}\n`,
    },
  ));

test('Python: absolute and relative users follow', () =>
  expectMove(
    {
      'pkg/__init__.py': '',
      'pkg/a.py': `"""Doc."""\n\nfrom __future__ import annotations\n\nimport os.path\nfrom json import dumps, loads\n\n\n@cache\ndef f():\n    return f"{os.path.sep}" + dumps(1)\n\n\ndef g():\n    return loads(f())\n`,
      'pkg/one.py': 'from .a import f, g\n',
      'main.py': 'def run():\n    from pkg.a import f\n    return f()\n',
    },
    { f: 'pkg/b.py' },
    {
      'pkg/a.py': `"""Doc."""\n\nfrom __future__ import annotations\n\nfrom json import loads\nfrom pkg.b import f\n\n\ndef g():\n    return loads(f())\n`,
      'pkg/b.py': `from __future__ import annotations\n\nimport os.path\nfrom json import dumps\n\n\n@cache\ndef f():\n    return f"{os.path.sep}" + dumps(1)\n`,
      'pkg/one.py': 'from .a import g\nfrom .b import f\n',
      'main.py': 'def run():\n    from pkg.b import f\n    return f()\n',
    },
  ));

test('Python: an import for type checkers stays one', () =>
  expectMove(
    {
      'a.py':
        'from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from x import T\n\n\ndef f(t: "T"): pass\n',
    },
    { f: 'b.py' },
    {
      'a.py': '',
      'b.py':
        'from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from x import T\n\n\ndef f(t: "T"): pass\n',
    },
  ));

test('Go: within a package, each file imports what it uses', () =>
  expectMove(
    {
      'a.go':
        'package p\n\nimport (\n\t"fmt"\n\t"os"\n\n\ty "example.com/yaml"\n)\n\n// F is.\nfunc F() { fmt.Println(y.X, os.Args) }\n\nfunc G() { os.Exit(1) }\n',
    },
    { F: 'b.go' },
    {
      'a.go': 'package p\n\nimport (\n\t"os"\n)\n\nfunc G() { os.Exit(1) }\n',
      'b.go':
        'package p\n\nimport (\n\ty "example.com/yaml"\n\t"fmt"\n\t"os"\n)\n\n// F is.\nfunc F() { fmt.Println(y.X, os.Args) }\n',
    },
  ));

test('Rust: a type takes its impls, and keeps its old path', () =>
  expectMove(
    {
      'Cargo.toml': '[package]\nname = "p"\n',
      'src/lib.rs': 'pub mod a;\npub mod b;\n',
      'src/a.rs':
        'use std::{fmt, io::Read};\n\nconst N: u8 = 1;\n\npub struct S;\n\nimpl S {\n    fn m() -> fmt::Result { N }\n}\n',
      'src/b.rs': '//! Doc.\n',
    },
    { S: 'src/b.rs' },
    {
      'src/a.rs': 'use std::{io::Read};\npub use crate::b::S;\n\npub(crate) const N: u8 = 1;\n',
      'src/b.rs':
        '//! Doc.\n\nuse std::fmt;\nuse std::io::Read;\nuse crate::a::N;\n\npub struct S;\n\nimpl S {\n    fn m() -> fmt::Result { N }\n}\n',
    },
  ));

test.each([
  ['a.ts', 'export default function f() {}\n', 'b.ts', 'default export'],
  ['a.ts', 'let n = 0;\nexport function f() { n += 1; }\n', 'b.ts', 'n would be assigned'],
  ['a.ts', 'export const { f, g } = x;\n', 'b.ts', 'shares its statement'],
  ['a.ts', 'class A { f() {} }\n', 'b.ts', 'top level'],
  [
    'a.ts',
    "import { taken } from 'x';\nexport const f = taken;\n",
    'other.ts',
    'something else in other.ts',
  ],
  ['a.ts', "const r = require('r');\nexport const f = r;\n", 'b.ts', 'r comes from require()'],
  ['a.js', 'function f() {}\nmodule.exports = { f };\n', 'b.js', 'CommonJS'],
  ['a.py', 'def h(): pass\ndef f(): h()\ndef g(): f()\n', 'b.py', 'Move h first'],
  [
    'a.py',
    'try:\n    import x\nexcept E:\n    pass\ndef f(): x\n',
    'b.py',
    'x is not imported by a plain statement',
  ],
  ['a.py', 'def f(): pass\n', 'b.ts', 'not a .py file'],
  ['a.go', 'package p\nfunc f() {}\n', 'q/b.go', 'within its package'],
])('what would break is refused: %s %j', async (file, text, to, cause) => {
  const files = { [file]: text, 'other.ts': 'export const taken = 1;\n' };
  const project = editable(files);
  await expect(project.edit({ op: 'move', symbol: 'f', to })).rejects.toThrow(cause);
  expect(project.texts()).toEqual(files);
});

test.each([
  ['App.vue', "<script setup>\nimport { f } from './src/a';\nf();\n</script>\n"],
  ['aliased.ts', "import { f } from '@app/a';\nf();\n"],
])('the old file passes the name on to %s, whose import the index cannot follow', (file, text) =>
  expectMove(
    { 'src/a.ts': 'export function f() {}\n\nexport const g = 1;\n', [file]: text },
    { f: 'src/b.ts' },
    {
      'src/a.ts': "export { f } from './b.js'\n\nexport const g = 1;\n",
      'src/b.ts': 'export function f() {}\n',
    },
  ),
);

test.each(['// @ts-nocheck', '/// <reference types="node" />', '/*\n * Copyright 2020 A\n */'])(
  'a comment about the file stays in it: %j',
  (comment) =>
    expectMove(
      { 'a.ts': `${comment}\nexport function f() {}\n` },
      { f: 'b.ts' },
      { 'a.ts': `${comment}\n`, 'b.ts': 'export function f() {}\n' },
    ),
);

test('a comment at the end of its line goes with it', () =>
  expectMove(
    { 'a.py': 'X = 1\nY = 2  # seconds\n' },
    { Y: 'b.py' },
    { 'a.py': 'X = 1\n', 'b.py': 'Y = 2  # seconds\n' },
  ));

test.each(['class T extends Base {}', 'const T = [Base];', 'class T {\n  static a = Base;\n}'])(
  'TypeScript: a cycle that would fail as the files load is refused: %j',
  async (code) => {
    const project = editable({ 'a.ts': `export class Base {}\n${code}\nexport const t = T;\n` });
    await expect(project.edit({ op: 'move', symbol: 'T', to: 'b.ts' })).rejects.toThrow(
      'would import each other. Move Base first',
    );
  },
);
