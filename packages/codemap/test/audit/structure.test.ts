import fc from 'fast-check';
import { expect, test } from 'vitest';
import { components, shortestCycle } from '../../src/audit/digraph.ts';
import { audited, lines, SAVED } from './support.ts';

test.each(SAVED)('tells cycles at load from lazy and type-only ones, saved %s', async (_, save) => {
  const files = {
    'a.ts': "import { b } from './b';\nexport const a = b;\n",
    'b.ts': "\nimport { a } from './a';\nexport const b = a;\n",
    'c.ts': "import { D } from './d';\nexport const c: D = 1;\n",
    'd.ts': "import { c } from './c';\nexport type D = typeof c;\n",
    'e.ts': "export const e = () => import('./f');\n",
    'f.ts': "import './e';\n",
    'p/__init__.py': 'from .g import G\n',
    'p/g.py': 'from . import h\nclass G: pass\n',
    'p/h.py':
      'from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import os\n    from .g import G\n',
    'p/i.py': 'def f():\n    from p.j import x\n',
    'p/j.py': 'import p.i\nx = 1\n',
  };
  const { results } = await audited(save(files)).cycles();
  expect(results.map(({ timing, files, lines }) => `${timing} ${files} ${lines}`)).toEqual([
    'load a.ts,b.ts 1,2',
    'lazy e.ts,f.ts 1,1',
    'lazy p/i.py,p/j.py 2,1',
    'types c.ts,d.ts 1,1',
    'types p/g.py,p/h.py 1,4',
  ]);
});

test('two nodes share a component exactly if each reaches the other', () => {
  const node = fc.nat(9);
  fc.assert(
    fc.property(fc.array(fc.tuple(node, node), { maxLength: 25 }), (edges) => {
      const next = (from) => edges.flatMap(([a, b]) => (a === from && b !== a ? [b] : []));
      const reaches = (from, to) => {
        const seen = new Set(next(from));
        for (const one of seen) for (const target of next(one)) seen.add(target);
        return seen.has(to);
      };
      const nodes = [...Array(10).keys()];
      const found = components(nodes, next);
      for (const a of nodes) {
        const own = found.find((members) => members.includes(a)) ?? [];
        expect(own.toSorted()).toEqual(nodes.filter((b) => reaches(a, b) && reaches(b, a)));
        const cycle = shortestCycle(a, next);
        expect(cycle.length > 0).toBe(own.length > 0);
        for (const [at, one] of cycle.entries()) expect(next(one)).toContain(cycle[at + 1] ?? a);
      }
    }),
    { seed: 1 },
  );
});

test('counts branches in code alone, and ranks by how often a file changes', async () => {
  const project = audited({
    'a.ts': lines(
      'export function pick(a?: number, b = "if while") {',
      '  // if for',
      '  const inner = () => (a ? 1 : 2);',
      '  for (const x of a?.list ?? []) if (x && b) run().catch(log);',
      '}',
    ),
    'b.py': 'def walk(xs):\n    """if for"""\n    for x in xs:\n        if x or y: pass\n',
    'c.rs': 'fn f(x: u8) { match x { 0 => g(|| 1), 1 => {}, _ => {} } }\n',
  });
  const ranked = async () =>
    (await project.hotspots({ minComplexity: 3 })).results.map(
      ({ name, complexity, commits }) => `${name} ${complexity} ${commits}`,
    );
  expect(await ranked()).toEqual(['pick 5 0', 'walk 4 0', 'f 3 0']);
  for (const edit of [1, 2, 3]) {
    project.write('b.py', `def walk(xs):\n    for x in xs:\n        if x or ${edit}: pass\n`);
    project.commit();
  }
  expect(await ranked()).toEqual(['walk 4 3', 'pick 5 1', 'f 3 1']);
});

test('finds copies whatever their names and comments, but not code that does otherwise', async () => {
  const steps = (name, extra) =>
    lines(
      `function ${name}(list) {`,
      ...Array.from({ length: 12 }, (_, n) => `  list = step${n}(list, ${n});`),
      extra,
      '}',
    );
  const { results } = await audited({
    'a.py':
      'def mean(xs):\n    """Of a list."""\n    total = sum(xs)\n    return total / max(len(xs), 1)\n',
    'b.py':
      'def average(values):\n    s = sum(values)  # all\n    return s / max(len(values), 1)\n',
    'c.py': 'def peak(xs):\n    total = min(xs)\n    return total / max(len(xs), 1)\n',
    'd.js': steps('one', '') + steps('two', '  log(list);'),
    'test_a.py': 'def mean(xs):\n    total = sum(xs)\n    return total / max(len(xs), 1)\n',
  }).duplicates();
  expect(
    results.map(({ copies, similarity }) => [copies.map(({ name }) => name), similarity === 1]),
  ).toEqual([
    [['one', 'two'], false],
    [['mean', 'average'], true],
  ]);
});
