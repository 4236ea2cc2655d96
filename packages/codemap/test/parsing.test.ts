import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assets } from '../src/assets.ts';
import { parseText } from '../src/index.ts';
import { LANGUAGES, languageOf } from '../src/languages/index.ts';
import { outline } from '../src/outline.ts';
import { grammarOf, querySource } from '../src/parse/parser.ts';

const FIXTURES = new URL('fixtures/languages/', import.meta.url);
const fixtures = readdirSync(FIXTURES)
  .filter((name) => name.startsWith('sample.'))
  .map((name) => ({
    name,
    language: languageOf(name),
    text: readFileSync(new URL(name, FIXTURES), 'utf8'),
  }));

test('every language has a fixture', () => {
  expect(new Set(fixtures.map(({ language }) => language))).toEqual(new Set(LANGUAGES));
});

describe.each(fixtures)('$name', ({ name, language, text }) => {
  test('has these definitions and imports', async () => {
    const { symbols, imports, errors } = await parseText(name, text);
    const lines = [
      ...imports.map(({ line, specifier, names }) =>
        `${line} import ${specifier} ${names.map(({ local }) => local)}`.trim(),
      ),
      ...symbols.map(
        (one) =>
          `${one.firstLine}-${one.endLine} ${one.isExported ? '+' : '-'}${one.kind} ${one.qualifiedName}: ${one.signature}`,
      ),
    ];
    expect(errors).toEqual([]);
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(
      `fixtures/languages/${language.name}.txt`,
    );
  });

  test("is read from memory as tree-sitter's own API gives it", async () => {
    const { parser, reader } = await grammarOf(language);
    for (const source of [text, `${text.slice(0, text.length >> 1)} ) 😀 ${text}`]) {
      const tree = parser.parse(source);
      const expected = [];
      const visit = (node, field) => {
        if (node.isNamed)
          expected.push([node.type, node.startIndex, node.endIndex, field ?? undefined]);
        for (const [index, child] of node.children.entries())
          visit(child, node.fieldNameForChild(index));
      };
      visit(tree.rootNode);
      const nodes = reader.read(tree.rootNode, source).filter(({ isNamed }) => isNamed);
      expect(
        nodes.map((node) => [node.type, node.startIndex, node.endIndex, node.fields[0]]),
      ).toEqual(expected);
      tree.delete();
    }
  });

  test("has queries that capture what tree-sitter's own engine does", async () => {
    const { parser, reader, query } = await grammarOf(language);
    const tree = parser.parse(text);
    const keyOf = (rule, capture, node) =>
      `${rule} @${capture} ${node.startIndex}-${node.endIndex}`;
    const official = new (assets().runtime().Query)(parser.language, querySource(language));
    const expected = official
      .matches(tree.rootNode)
      .flatMap(({ patternIndex, captures }) =>
        captures.map((one) => keyOf(patternIndex, one.name, one.node)),
      );
    const actual = new Set();
    query.run(reader.read(tree.rootNode, text), (rule, found) => {
      for (const [slot, capture] of query.captureNames[rule].entries())
        if (found[slot]) actual.add(keyOf(rule, capture, found[slot]));
    });
    expect([...actual].sort()).toEqual([...new Set(expected)].sort());
  });

  test('gives ordered spans inside the text, however it is cut up', async () => {
    const offset = fc.nat(text.length);
    const property = fc.asyncProperty(offset, offset, async (from, to) => {
      const source = text.slice(0, from) + text.slice(to);
      for (const { spans } of (await parseText(name, source)).symbols) {
        const { full, decorated, declaration, bare } = spans;
        const offsets = [
          0,
          full.start,
          decorated.start,
          declaration.start,
          bare.start,
          full.end,
          source.length,
        ];
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 15 });
  });
});

test.each([
  ['a.ts', ['/** Doc. */\n', '@sealed()\n', 'export default ', 'class A ', '{}']],
  ['a.ts', ['// Doc.\n', '', 'export async ', 'function f() ', '{}']],
  ['a.py', ['# Doc.\n', '@a.b(1)\n', 'async ', 'def f(): ', 'pass']],
  ['a.rs', ['/// Doc.\n', '#[inline]\n', 'pub(crate) const ', 'fn f() ', '{}']],
  ['a.java', ['/** Doc. */\n', '@Deprecated\n', 'public final ', 'class A ', '{}']],
])(
  '%s: spans start at the comment, the decorators, the modifiers and the keyword',
  async (path, parts) => {
    const text = `${path.endsWith('py') ? '#' : '//'} Apart.\n\n${parts.join('')}\n`;
    const [{ spans }] = (await parseText(path, text)).symbols;
    const keys = ['full', 'decorated', 'declaration', 'bare', 'body'];
    expect(keys.map((key) => text.slice(spans[key].start, spans[key].end))).toEqual(
      keys.map((_, at) => parts.slice(at).join('')),
    );
  },
);

test.each([
  [
    'a.h',
    'LIB_BEGIN_NAMESPACE\ntemplate <class T> class LIB_API A {\n  LIB_INLINE auto f() -> int { return 1; }\n};\n',
  ],
  ['a.cs', 'class A\n#if X\n  : B\n#endif\n{\n  void f() {}\n}\n'],
  ['a.ts', "export type * from 'x';\nclass A {\n  f() { g<typeof import('x')>() }\n}\n"],
  ['a.jsx', 'class A {\n  f() { return <a class="b" /> }\n}\n'],
])('%s: reads valid code that the grammar alone rejects', async (path, text) => {
  expect(await parseText(path, text)).toMatchObject({
    errors: [],
    symbols: [{ name: 'A' }, { qualifiedName: 'A.f' }],
  });
});

test('very deep nesting does not overflow the stack', async () => {
  const texts = [
    `f${'.g()'.repeat(20_000)}`,
    `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
    `1${' || 1'.repeat(20_000)}`,
  ];
  for (const text of texts)
    expect((await parseText('a.ts', `const deep = ${text};`)).symbols).toMatchObject([
      { name: 'deep' },
    ]);
});

test('outlines code, Markdown and anything else', async () => {
  const shown = async (path, text) =>
    (await outline(path, text))?.map((one) => `${one.line}-${one.endLine} ${one.text}`);
  expect(await shown('a.ts', 'class A {\n  x = 1;\n  go(\n    a, // first\n  ) {}\n}')).toEqual([
    '1-6 class A',
    '3-5   go(a)',
  ]);
  expect(
    await shown('a.md', '---\na: b\n---\n# One\n```sh\n# no\n```\n\nTwo\n---\ntext\n# Three #\n'),
  ).toEqual(['4-11 # One', '9-11   Two', '12-12 # Three #']);
  expect(await shown('a.lua', 'function f()\n  if x then\n    y()\n  end\nend\nz()')).toEqual([
    '1-5 function f()',
    '2-4   if x then',
  ]);
  expect(await shown('a.txt', 'flat\ntext')).toBeUndefined();
});
