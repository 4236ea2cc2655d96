import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEntries, undoEntries } from '../src/entries.ts';
import { formatNamed } from '../src/index.ts';

const SERVER = { command: 'node', args: ['C:\\a "b"\\cli.cjs'], env: { A: 'b' } };
const entry = (format, kind, path, value) => ({ file: 'f', format, kind, path, value });
const TOML = [
  entry('toml', 'own', ['mcp_servers', 'tforge'], SERVER),
  entry('toml', 'set', ['features', 'goals'], false),
  entry('toml', 'set', ['web_search'], 'disabled'),
];
const HOOK = [entry('json', 'add', ['hooks', 'Stop'], { command: 'ours' })];
const PLUGIN = [
  entry('json5', 'own', ['mcp', 'servers', 'tforge'], SERVER),
  entry('json5', 'own', ['plugins', 'entries', 'tforge'], { enabled: true }),
];
const BLOCK = [entry('blocks', 'own', ['tforge'], 'one\ntwo')];

// Each case: the entries, the user's file, and an edit that they make after the install.
const CASES = [
  [TOML, '# mine\nmodel = "x" # why\n\n[features] # these\napps = true\n', ['"x"', '"y"']],
  [
    TOML,
    'features.goals = true # on\nm = "x"\n[mcp_servers.a]\nargs = [\n 1, # one\n]\n',
    ['"x"', '"y"'],
  ],
  [
    TOML,
    'm = "x"\nnote = """\n[mcp_servers.tforge]\n"""\n[features]\n[features.deep]\nx = 1\n',
    ['"x"', '"y"'],
  ],
  [TOML, 'm = "x"\nmcp_servers = { a = { command = "a" } }\n', ['"x"', '"y"']],
  [
    HOOK,
    '{\n  "m": "x",\n  "hooks": {\n    "Stop": [\n      "mine" // why\n    ]\n  }\n}\n',
    ['"x"', '"y"'],
  ],
  [HOOK, '{\n  "m": "x" /* last */\n}\n', ['"x"', '"y"']],
  [
    PLUGIN,
    "// mine\n{\n  m: 'x', // why\n  plugins: {\n    load: { paths: ['/a'] },\n  },\n}\n",
    ["'x'", "'y'"],
  ],
  [BLOCK, '# Mine x\n\n```\n<!-- tforge:start -->\n```\n', ['Mine x', 'Mine y']],
];
const STYLES = [(text) => text, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`];

test.each(CASES)(
  'a later edit and every comment outlive the undo: %#',
  (entries, plain, [a, b]) => {
    const { parse } = formatNamed(entries[0].format);
    for (const text of STYLES.map((style) => style(plain))) {
      const record = applyEntries(entries[0], text, entries);
      expect(/[^\r]\n/.test(record.after)).toBe(!text.includes('\r'));
      expect(undoEntries(record, record.after)).toBe(text);
      const undone = undoEntries(record, record.after.replace(a, b));
      expect(parse(undone, 'f')).toEqual(parse(text.replace(a, b), 'f'));
      const words = (one) => one.replace(/[\s,]/g, '');
      expect(words(undone)).toBe(words(text.replace(a, b)));
    }
  },
);

test('a table that the host writes after ours stays', () => {
  const record = applyEntries(TOML[0], 'm = 1\n', TOML.slice(0, 1));
  const trust = '\n# trusted\n[hooks.state."a"]\nhash = "b"\n';
  expect(undoEntries(record, record.after + trust)).toBe(`m = 1\n${trust}`);
});

test('a block goes in and out of any text without touching it', () => {
  const line = fc.constantFrom('# Title', '', '  ', '- item', '<!-- note -->', 'é 😀');
  const { set, parse } = formatNamed('blocks');
  fc.assert(
    fc.property(fc.array(line), fc.constantFrom('\n', '\r\n'), (lines, end) => {
      const text = lines.map((one) => one + end).join('');
      const marked = set(set(text, ['tforge'], 'old'), ['tforge'], 'new');
      expect([marked.startsWith(text), parse(marked, 'f')]).toEqual([true, { tforge: 'new' }]);
      expect(set(marked, ['tforge'], undefined)).toBe(text);
    }),
    { seed: 7 },
  );
});

test.each([
  ['toml', 'a = 1\na = 2\n', 'f:2 is not valid TOML'],
  ['json5', '{\n a: ,\n}', 'f:2 is not valid JSON5'],
  ['blocks', '<!-- tforge:start -->\nno end\n', 'one "tforge:end"'],
  ['blocks', 'caf\uFFFD\n', 'not UTF-8'],
])('damaged %s is refused with its cause', (format, text, cause) => {
  expect(() => formatNamed(format).parse(text, 'f')).toThrow(cause);
});
