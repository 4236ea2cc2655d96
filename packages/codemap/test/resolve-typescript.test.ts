import { expect, test } from 'vitest';
import { callersOf, project } from './support.ts';

test('follows aliases, namespaces, defaults and chains of re-exports', async () => {
  const { map } = project({
    'a.ts': 'export function run() {}\nexport default function start() {}',
    'other.ts': 'export function run() {}\nfunction local() { run() }',
    'barrel/index.ts':
      "export { run as go, default as begin } from '../a.js';\nexport * as all from '../a';\nexport * from './index';",
    'outer.ts': "export * from './barrel';",
    'use.ts': `import kick, { run as r } from './a';
      import * as ns from './a';
      import { go, begin, all } from './outer';
      function aliased() { r() }
      function spaced() { ns.run() }
      function reexported() { go() }
      function nested() { all.run() }
      async function lazy() { const { run: x } = await import('./a'); x() }
      function byDefault() { kick() }
      function renamedDefault() { begin() }`,
  });
  expect(await callersOf(map, 'a.ts#run')).toEqual(
    ['aliased', 'spaced', 'reexported', 'nested', 'lazy'].map((name) => `use.ts:${name}`),
  );
  expect(await callersOf(map, 'other.ts#run')).toEqual(['other.ts:local']);
  expect(await callersOf(map, 'start')).toEqual(['use.ts:byDefault', 'use.ts:renamedDefault']);
});

test('respects shadowing, and takes nothing from comments or strings', async () => {
  const { map } = project({
    'a.ts': 'export function run() {}',
    'use.ts': `import { run } from './a';
      function parameter(run) { run() }
      function destructured({ x: [run] }) { run() }
      function hoisted() { run(); if (1) { var run } }
      function inner() { run(); function run() {} }
      function caught() { try {} catch (run) { run() } }
      function text() { /* run() */ return 'run()' }
      function afterBlock() { { const run = 1 } run() }`,
    'package.ts': "import { run } from 'a-dependency'; run();",
  });
  expect(await callersOf(map, 'a.ts#run')).toEqual(['use.ts:afterBlock']);
});

test('follows path mappings, subpath imports and unbuilt workspace packages', async () => {
  const { map } = project({
    'base.json': '\uFEFF{ // shared\n"compilerOptions": { "paths": { "@/*": ["./lib/src/*"], } } }',
    'lib/package.json': {
      name: '@x/lib',
      exports: {
        '.': { types: './dist/index.d.ts', import: './dist/index.js' },
        './deep/*': './src/*.ts',
      },
      imports: { '#own': './src/index.ts' },
    },
    'lib/src/index.ts': 'export const run = () => {};',
    'lib/src/own.ts': "import { run } from '#own'; run();",
    'app/tsconfig.json': { extends: '../base.json' },
    'app/mapped.ts': "import { run } from '@/index'; run();",
    'app/named.ts': "import { run } from '@x/lib'; run();",
    'app/sub.ts': "import { run } from '@x/lib/deep/index'; run();",
  });
  expect((await map.callers('run')).results.map(({ file }) => file)).toEqual([
    'app/mapped.ts',
    'app/named.ts',
    'app/sub.ts',
    'lib/src/own.ts',
  ]);
});

test('reads CommonJS', async () => {
  const { map } = project({
    'a.js': 'function run() {}\nmodule.exports = { run, alias: run };',
    'b.js': 'exports.stop = function () {};',
    'c.js': 'module.exports = function whole() {};',
    'use.js': `const { run } = require('./a');
      const a = require('./a');
      const c = require('./c');
      function one() { run() }
      function two() { a.alias() }
      function three() { require('./b').stop(); c() }`,
  });
  expect(await callersOf(map, 'run')).toEqual(['use.js:one', 'use.js:two']);
  expect(await callersOf(map, 'stop')).toEqual(['use.js:three']);
  expect(await callersOf(map, 'whole')).toEqual(['use.js:three']);
});

test('resolves a method by its receiver', async () => {
  const { map } = project({
    'a.ts': `export class Cat { speak() {} }
      export class Dog { speak() {} static async make(): Promise<Dog> { return new Dog() } }
      export interface Home { pet: Dog; all: Map<string, Dog[]> }`,
    'use.ts': `import { Cat, Dog, type Home } from './a';
      function made() { new Dog().speak() }
      function typed(dog?: Dog | null) { dog?.speak() }
      function field({ pet }: Home) { pet.speak() }
      async function awaited() { (await Dog.make()).speak() }
      function held(home: Home) { for (const one of home.all.get('a')!) one.speak() }
      function each(dogs: Dog[]) { dogs.forEach((dog) => dog.speak()) }
      class Owner { constructor(private dog: Dog) {} walk() { this.dog.speak() } }
      class Puppy extends Dog { yap() { this.speak() } }
      function cat(pet: Cat) { pet.speak() }
      function foreign(date: Date) { date.speak() }`,
  });
  expect(await callersOf(map, 'Dog.speak')).toEqual(
    ['made', 'typed', 'field', 'awaited', 'held', 'each', 'walk', 'yap'].map(
      (name) => `use.ts:${name}`,
    ),
  );
  expect(await callersOf(map, 'Cat.speak')).toEqual(['use.ts:cat']);
});

test('marks a match by name or through an interface, and counts those too doubtful to list', async () => {
  const { map } = project({
    'a.ts': `export interface Store { persist(): void }
      export class Disk implements Store { persist() {} defragment() {} get() {} }
      function abstractly(store: Store) { store.persist() }`,
    'use.ts': 'function untyped(x) { x.defragment(); x.get() }',
  });
  expect(await map.callers('Disk.persist')).toMatchObject({
    total: 0,
    unresolved: 1,
    bases: ['a.ts#Store.persist'],
  });
  expect(await callersOf(map, 'Disk.persist', { inherited: true })).toEqual([
    'a.ts:abstractly (inherited)',
  ]);
  expect(await callersOf(map, 'defragment')).toEqual(['use.ts:untyped (name)']);
  expect(await map.callers('Disk.get')).toMatchObject({ total: 0, unresolved: 1 });
});

test('an override is not reached through `super` or a sibling type', async () => {
  const { map } = project({
    'a.ts': `class Pet { speak() {} }
      class Dog extends Pet { speak() { super.speak() } }
      class Cat extends Pet {}
      function anyPet(pet: Pet) { pet.speak() }
      function onlyCat(cat: Cat) { cat.speak() }`,
  });
  expect(await callersOf(map, 'Dog.speak', { inherited: true })).toEqual([
    'a.ts:anyPet (inherited)',
  ]);
});

test('a variable that only holds a function is another name for it', async () => {
  const { map } = project({
    'a.ts': 'function run() {}\nexport const go = run;',
    'use.ts': "import { go } from './a';\nfunction use() { go() }",
  });
  expect(await callersOf(map, 'run')).toEqual(['use.ts:use']);
});

test('a component is called by its tag, and a constructor by `new`', async () => {
  const { map } = project({
    'a.tsx':
      'export const Button = () => <a />;\nexport function a() {}\nexport class Box { constructor() {} }',
    'use.jsx':
      "import { Button, Box, a } from './a';\nfunction Page() { new Box(); return <a><Button>x</Button></a> }",
  });
  expect(await callersOf(map, 'Button')).toEqual(['use.jsx:Page']);
  expect(await callersOf(map, 'Box.constructor')).toEqual(['use.jsx:Page']);
  expect(await callersOf(map, 'a', { references: true })).toEqual([]);
});

test('circles of types, values and configs end', async () => {
  const { map } = project({
    'tsconfig.json': { extends: './tsconfig.json' },
    'a.ts': `import { b } from './b'; import 'x'; export const a = b.next;
      class A extends B { go() { this.nope(); a.go() } } class B extends A {} type T = T | T[];
      function f(t: T) { t.go() }`,
    'b.ts': "import { a } from './a'; export const b = a.next;",
  });
  expect(await callersOf(map, 'A.go')).toEqual(['a.ts:go (name)']);
});
