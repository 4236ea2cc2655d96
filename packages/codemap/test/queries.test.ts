import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CodeMapError } from '../src/index.ts';
import { project } from './support.ts';

const FILES = {
  'package.json': { name: 'shop', bin: { shop: './dist/cli.js' } },
  'src/price.ts': `/** Adds tax. */
export function withTax(net: number): number {
  return net * 1.2;
}
export function discountedPrice(net: number) {
  return net / 2;
}
`,
  'src/cart.ts': `import { withTax } from './price.ts';
export class Cart {
  items = [1];
  total() {
    return this.items.map((item) => withTax(item));
  }
}
`,
  'src/cli.ts': `import { Cart } from './cart.ts';
import 'node:fs';
export function main() {
  new Cart().total();
}
app.get('/total', main);
`,
  'test/cart.test.ts': `import { Cart } from '../src/cart.ts';
test('sums', () => {
  new Cart().total();
});
`,
  'test/price.test.ts': `import { discountedPrice } from '../src/price.ts';
test('halves', () => discountedPrice(2));
`,
  'README.md': '# Shop\n\n## Tax rules\n\nSee withTax.\n',
  'ci.yml': 'jobs:\n  test:\n    run: x\n',
};

const names = ({ results }) => results.map(({ name }) => name);

test('find ranks by name, by words and by part of a name', async () => {
  const { map } = project(FILES);
  expect(names(await map.find('withTax'))[0]).toBe('withTax');
  expect(names(await map.find('the price with discounts'))[0]).toBe('discountedPrice');
  expect(names(await map.find('cart total'))[0]).toBe('total');
  expect(names(await map.find('ountedpri'))).toEqual(['discountedPrice']);
  expect(names(await map.find('tax', { kind: 'heading' }))).toEqual(['Tax rules']);
  expect(await map.find('tax', { limit: 1 })).toMatchObject({
    total: 2,
    results: [{ name: 'withTax' }],
  });
  expect((await map.find('"x" OR NEAR(* \' --')).total).toBe(0);
});

test('tree lists a folder briefly and a file in full', async () => {
  const { map } = project(FILES);
  const symbolsOf = async (path) =>
    (await map.tree(path)).results.map(({ symbols }) => symbols.map((one) => one.qualifiedName));
  expect(await symbolsOf('src')).toEqual([['Cart'], ['main'], ['withTax', 'discountedPrice']]);
  expect(await symbolsOf('./src/cart.ts')).toEqual([['Cart', 'Cart.items', 'Cart.total']]);
  expect(await symbolsOf('ci.yml')).toEqual([['jobs', 'test']]);
  expect((await map.tree('*.test.ts')).total).toBe(2);
});

test('sym and slice take each form of a name', async () => {
  const { map, root } = project(FILES);
  for (const name of [
    'total',
    'Cart.total',
    'Cart#total',
    'src/cart.ts#total',
    `${root}/src/cart.ts:5`,
  ])
    expect((await map.sym(name)).results).toMatchObject([
      { qualifiedName: 'Cart.total', line: 4, endLine: 6 },
    ]);
  expect((await map.sym('Cart')).results[0].members.map(({ name }) => name)).toEqual([
    'items',
    'total',
  ]);
  expect((await map.slice('withTax')).results[0].text).toBe(
    FILES['src/price.ts'].split('\n').slice(0, 4).join('\n'),
  );
});

test("a missing name gets suggestions, and never another symbol's answer", async () => {
  const { map } = project(FILES);
  const refusal = (query) =>
    query.then(
      () => 'answered',
      ({ code, suggestions }) => [code, ...suggestions],
    );
  expect(await refusal(map.callers('withtax'))).toEqual(['unknown-symbol', 'withTax']);
  expect(await refusal(map.callers('Shop.total'))).toEqual(['unknown-symbol', 'Cart.total']);
  expect(await refusal(map.slice('src/cart.ts#withTax'))).toEqual([
    'unknown-symbol',
    'src/price.ts#withTax',
  ]);
  expect(await refusal(map.imports('src/carts.ts'))).toEqual(['unknown-file', 'src/cart.ts']);
  expect(await refusal(map.callers(' '))).toEqual(['bad-query']);
  expect(await refusal(map.callers('withTax', { limit: -1 }))).toEqual(['bad-query']);
});

test('any text as a query is answered or refused, and leaves the index alone', async () => {
  const { map } = project(FILES);
  await map.index();
  const piece = fc.constantFrom(
    ...'"\'*^$.#:/\\(){}-+ \0é😀\ud800',
    'AND',
    'NEAR',
    'Cart',
    'src',
    '__proto__',
  );
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
  const query = fc.constantFrom('find', 'sym', 'callers', 'impact', 'tree', 'importers', 'search');
  const property = fc.asyncProperty(query, text, async (name, input) => {
    await map[name](input).catch((error) => expect(error).toBeInstanceOf(CodeMapError));
  });
  await fc.assert(property, { seed: 5, numRuns: 600 });
  expect((await map.index()).parsed).toBe(0);
});

test('callers, callees, imports, importers and chain', async () => {
  const { map } = project(FILES);
  expect((await map.callers('withTax')).results).toEqual([
    {
      file: 'src/cart.ts',
      line: 5,
      name: 'total',
      qualifiedName: 'Cart.total',
      text: 'return this.items.map((item) => withTax(item));',
      isCall: true,
      match: 'exact',
      target: 'src/price.ts#withTax',
    },
  ]);
  expect((await map.callers('main', { references: true })).results).toMatchObject([
    { name: '(top level)', isCall: false },
  ]);
  expect(names(await map.callees('main')).sort()).toEqual(['Cart', 'total']);
  expect((await map.imports('src/cli.ts')).results.map(({ targets }) => targets)).toEqual([
    ['src/cart.ts'],
    [],
  ]);
  expect((await map.importers('src/cart.ts')).results.map(({ file }) => file)).toEqual([
    'src/cli.ts',
    'test/cart.test.ts',
  ]);
  expect((await map.chain('main', 'withTax')).results).toMatchObject([
    { name: 'main', callLine: 4 },
    { name: 'total', callLine: 5 },
    { name: 'withTax' },
  ]);
  expect((await map.chain('withTax', 'main')).results).toEqual([]);
});

test('impact and tests follow uses, nearest first', async () => {
  const { map } = project(FILES);
  expect((await map.impact('withTax', { depth: 2 })).results).toMatchObject([
    { name: 'total', depth: 1, via: 'withTax' },
    { name: 'main', depth: 2, via: 'Cart.total', isTest: false },
    { name: 'sums', depth: 2, isTest: true },
  ]);
  expect(names(await map.tests('withTax'))).toEqual(['sums']);
  expect((await map.impact('src', { depth: 1 })).results.every(({ isTest }) => isTest)).toBe(true);
  expect(names(await map.tests('src/price.ts'))).toEqual(['halves', 'sums']);
});

test('changed compares each definition with a ref', async () => {
  const { map, root, write, commit } = project(FILES);
  await expect(map.changed()).rejects.toMatchObject({ code: 'git' });
  commit();
  write({ 'src/cart.ts': `\uFEFF${FILES['src/cart.ts'].replaceAll('\n', '\r\n')}` });
  expect(await map.changed()).toEqual({ results: [], total: 0, files: [] });

  write({ 'src/price.ts': `\n\n${FILES['src/price.ts'].replace('/ 2', '/ 3')}` });
  expect(names(await map.tests())).toEqual(['halves']);
  write({
    'src/cart.ts': FILES['src/cart.ts'].replace('total()', 'total(vat)'),
    'a new.py': 'def fresh(): pass',
  });
  rmSync(join(root, 'src/cli.ts'));
  expect(
    (await map.changed()).results.map(({ change, qualifiedName }) => `${change} ${qualifiedName}`),
  ).toEqual(['added fresh', 'signature Cart.total', 'removed main', 'body discountedPrice']);
  await expect(map.changed('--output=x')).rejects.toThrow('is not a commit');
});

test('entries and rank', async () => {
  const { map } = project(FILES);
  expect(
    (await map.entries()).results.map(({ kind, file, line }) => `${kind} ${file}:${line}`),
  ).toEqual(['bin src/cli.ts:1', 'main src/cli.ts:3', 'route src/cli.ts:6']);
  expect((await map.rank({ limit: 2 })).results.map(({ file }) => file).sort()).toEqual([
    'src/cart.ts',
    'src/price.ts',
  ]);
});

test('search gives each hit its enclosing definition', async () => {
  const { map } = project(FILES);
  expect(
    (await map.search('withTax', { isWord: true })).results.map(
      ({ name, line }) => `${name}:${line}`,
    ),
  ).toEqual(['Tax rules:5', '(top level):1', 'total:5', 'withTax:2']);
  expect(names(await map.search('net * 1.2'))).toEqual(['withTax']);
  expect(
    names(await map.search('NET [*/]', { isRegex: true, ignoreCase: true, path: 'src' })),
  ).toEqual(['withTax', 'discountedPrice']);
  await expect(map.search('(', { isRegex: true })).rejects.toMatchObject({ code: 'bad-query' });
});

test.each(['\n', '\r\n'])(
  'search lists only the lines that match by themselves: %j',
  async (eol) => {
    const { map } = project({
      'a.py': ['import os', '', 'def f():', '    return 1', ''].join(eol),
    });
    const linesOf = async (regex) =>
      (await map.search(regex, { isRegex: true })).results.map(({ line }) => line);
    expect(await linesOf('^\\s*def ')).toEqual([3]);
    expect(await linesOf('^\\s*return')).toEqual([4]);
    expect(await linesOf('^$')).toEqual([2]);
    expect(await linesOf('os[^;]*f')).toEqual([]);
    expect(await linesOf('\\s+$')).toEqual([]);
  },
);
