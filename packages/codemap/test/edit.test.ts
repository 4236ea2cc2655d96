import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeChanges } from '../src/edit/index.ts';
import { readTargets } from '../src/read/index.ts';
import { editable } from './edit-support.ts';

/** Each case is also run as Windows saves files, and must give the same text saved that way. */
const SAVED = {
  plain: (text) => text,
  windows: (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
};

async function expectEdit(file, before, edit, after) {
  for (const save of Object.values(SAVED)) {
    const project = editable({ [file]: save(before) });
    await project.edit(edit);
    expect(project.texts()[file]).toBe(save(after));
  }
}

describe('replace', () => {
  test.each([
    [
      'keeps the doc and modifiers',
      'a.ts',
      '/** Doc. */\nexport async function f() {}\n',
      'function f(a) {\n  return a;\n}\n',
      '/** Doc. */\nexport async function f(a) {\n  return a;\n}\n',
    ],
    [
      'writes nothing twice',
      'a.ts',
      '/** Old. */\nexport async function f() {}\n',
      '/** New. */\nexport function f() {}',
      '/** New. */\nexport function f() {}\n',
    ],
    [
      'keeps export beside a new modifier',
      'a.ts',
      'export function f() {}\n',
      'async function f() {}',
      'export async function f() {}\n',
    ],
    [
      'indents a method',
      'a.ts',
      'class A {\n  @Get()\n  private f() {}\n}\n',
      'f() {\n  return `a\nb`;\n}',
      'class A {\n  @Get()\n  private f() {\n    return `a\nb`;\n  }\n}\n',
    ],
    [
      'takes a method as it was read',
      'a.ts',
      'class A {\n  f() {}\n}\n',
      '  f() {\n    g();\n  }',
      'class A {\n  f() {\n    g();\n  }\n}\n',
    ],
    [
      'takes one whose first line lost its indent',
      'a.ts',
      'class A {\n  f() {}\n}\n',
      'f() {\n    g();\n  }',
      'class A {\n  f() {\n    g();\n  }\n}\n',
    ],
    [
      'writes one semicolon',
      'a.ts',
      'class A {\n  f = 1;\n}\n',
      'f = 2;',
      'class A {\n  f = 2;\n}\n',
    ],
    [
      'keeps decorators',
      'a.py',
      'class A:\n    @property\n    def f(self):\n        pass\n\nx = "é"\n',
      'def f(self):\n    """Doc\n    more."""\n    return 1',
      'class A:\n    @property\n    def f(self):\n        """Doc\n        more."""\n        return 1\n\nx = "é"\n',
    ],
    [
      "follows the file's tabs",
      'a.py',
      'class A:\n\tdef f(self):\n\t\tpass\n',
      'def f(self):\n    return 1',
      'class A:\n\tdef f(self):\n\t\treturn 1\n',
    ],
    [
      'keeps attributes',
      'a.rs',
      '/// Doc.\n#[inline]\npub(crate) fn f() {}\n',
      'fn f() -> u8 { 1 }',
      '/// Doc.\n#[inline]\npub(crate) fn f() -> u8 { 1 }\n',
    ],
    [
      'keeps a Go comment',
      'a.go',
      'package p\n\n// f is.\nfunc f() {}\n',
      'func f() int { return 1 }',
      'package p\n\n// f is.\nfunc f() int { return 1 }\n',
    ],
    [
      'keeps static beside a new modifier',
      'a.ts',
      'class A {\n  private static f() {}\n}\n',
      'async f() {}',
      'class A {\n  private static async f() {}\n}\n',
    ],
    [
      'keeps async after a new static',
      'a.ts',
      'class A {\n  async f() {}\n}\n',
      'static f() {}',
      'class A {\n  static async f() {}\n}\n',
    ],
    [
      'leaves a C# verbatim string as it is',
      'a.cs',
      'class A {\n  void f() {}\n}\n',
      'void f() {\n  g(@"a\nb");\n}',
      'class A {\n  void f() {\n    g(@"a\nb");\n  }\n}\n',
    ],
    [
      'leaves a C++ raw string as it is',
      'a.cpp',
      'class A {\n  void f() {}\n};\n',
      'void f() {\n  g(R"(a\nb)");\n}',
      'class A {\n  void f() {\n    g(R"(a\nb)");\n  }\n};\n',
    ],
    [
      'leaves a PHP string as it is',
      'a.php',
      '<?php\nclass A {\n  function f() {}\n}\n',
      "function f() {\n  g('a\nb');\n}",
      "<?php\nclass A {\n  function f() {\n    g('a\nb');\n  }\n}\n",
    ],
    [
      'leaves a Ruby string as it is',
      'a.rb',
      'class A\n  def f\n  end\nend\n',
      'def f\n  "a\nb"\nend',
      'class A\n  def f\n    "a\nb"\n  end\nend\n',
    ],
    [
      'keeps a Go directive under a new comment',
      'a.go',
      'package p\n\n// Old.\n//go:embed a.txt\nvar f string\n',
      '// New.\nvar f []byte',
      'package p\n\n// New.\n//go:embed a.txt\nvar f []byte\n',
    ],
    [
      'keeps the semicolon that parts it from the next line',
      'a.ts',
      'const f = 1;\n[1].map(g);\n',
      'const f = h // why',
      'const f = h; // why\n[1].map(g);\n',
    ],
    ['replaces a section', 'a.md', '# f\n\nold\n\n# g\n', '# f\n\nnew\n', '# f\n\nnew\n\n# g\n'],
  ])('%s', (_, file, before, text, after) =>
    expectEdit(file, before, { op: 'replace', symbol: 'f', text }, after),
  );
});

test('lines changes text inside the definition only', () =>
  expectEdit(
    'a.ts',
    'function g() {\n  a();\n  b();\n}\nfunction f() {\n  a();\n  b();\n}\n',
    { op: 'lines', symbol: 'f', old: '  a();\n  b();\n', text: '  c("$&");\n' },
    'function g() {\n  a();\n  b();\n}\nfunction f() {\n  c("$&");\n}\n',
  ));

describe('insert', () => {
  test.each([
    [
      'before',
      'a.ts',
      '/** Doc. */\nfunction f() {}\n',
      'function g() {}',
      'function g() {}\n\n/** Doc. */\nfunction f() {}\n',
    ],
    [
      'after',
      'a.ts',
      'class A {\n  f() {} // f\n}\n',
      'g() {\n  h();\n}',
      'class A {\n  f() {} // f\n\n  g() {\n    h();\n  }\n}\n',
    ],
    ['after', 'a.ts', 'class A { f() {} }\n', 'g() {}', 'class A { f() {} g() {} }\n'],
    [
      'after',
      'a.py',
      'def f():\n    pass',
      'def g():\n    pass\n',
      'def f():\n    pass\n\n\ndef g():\n    pass',
    ],
    [
      'before',
      'a.py',
      'class A:\n    @x\n    def f(self): pass\n',
      'def g(self):\n    pass',
      'class A:\n    def g(self):\n        pass\n\n    @x\n    def f(self): pass\n',
    ],
  ])('%s in %s', (op, file, before, text, after) =>
    expectEdit(file, before, { op, symbol: 'f', text }, after),
  );
});

describe('field', () => {
  test.each([
    [
      'a.ts',
      'interface T {\n  a: 1; // one\n  m(): void;\n}\n',
      'b: 2',
      'interface T {\n  a: 1; // one\n  b: 2;\n  m(): void;\n}\n',
    ],
    ['a.ts', 'interface T {\n  a: 1\n}\n', 'b: 2', 'interface T {\n  a: 1\n  b: 2\n}\n'],
    ['a.ts', 'type T = { a: 1 };\n', 'b: 2', 'type T = { a: 1; b: 2 };\n'],
    [
      'a.ts',
      'class T {\n  m() {\n    x();\n  }\n}\n',
      'b = 2',
      'class T {\n  b = 2;\n\n  m() {\n    x();\n  }\n}\n',
    ],
    [
      'a.ts',
      'class T {\n  a = 1;\n  constructor(private c: 1) {}\n}\n',
      'b = 2',
      'class T {\n  a = 1;\n  b = 2;\n  constructor(private c: 1) {}\n}\n',
    ],
    ['a.ts', 'enum T {\n  A\n}\n', 'B', 'enum T {\n  A,\n  B\n}\n'],
    [
      'a.ts',
      'const T = z.object({\n  a: z.object({\n    c: x,\n  }),\n});\n',
      'b: y',
      'const T = z.object({\n  a: z.object({\n    c: x,\n  }),\n  b: y,\n});\n',
    ],
    [
      'a.py',
      'class T(Model):\n    a = 1\n\n    def __init__(self):\n        self.c = 1\n',
      'b = 2',
      'class T(Model):\n    a = 1\n    b = 2\n\n    def __init__(self):\n        self.c = 1\n',
    ],
    ['a.py', 'class T:\n    pass\n', 'b: int', 'class T:\n    b: int\n'],
    [
      'a.py',
      'class T:\n    """Doc."""\n\n    def m(self): pass\n',
      'b: int',
      'class T:\n    """Doc."""\n\n    b: int\n\n    def m(self): pass\n',
    ],
    [
      'a.go',
      'package p\n\ntype T struct {\n\tA int `json:"a"`\n}\n',
      'B string',
      'package p\n\ntype T struct {\n\tA int `json:"a"`\n\tB string\n}\n',
    ],
    [
      'a.rs',
      'struct T {\n    a: u8,\n}\nimpl T {}\n',
      'pub b: u8',
      'struct T {\n    a: u8,\n    pub b: u8,\n}\nimpl T {}\n',
    ],
    ['a.rs', 'struct T {}\n', 'b: u8', 'struct T {\n  b: u8,\n}\n'],
    [
      'a.prisma',
      'model T {\n  a Int @id\n}\n',
      'b String',
      'model T {\n  a Int @id\n  b String\n}\n',
    ],
    [
      'a.sql',
      'CREATE TABLE T (\n  a int,\n  c text\n);\n',
      'b int',
      'CREATE TABLE T (\n  a int,\n  c text,\n  b int\n);\n',
    ],
  ])('%s: %j', (file, before, text, after) => {
    const symbol = /prisma|sql/.test(file) ? `${file}#T` : 'T';
    return expectEdit(file, before, { op: 'field', symbol, text }, after);
  });
});

const PROJECT = {
  'a.ts':
    'export function f() {\n  x();\n  x();\n}\nexport interface T {\n  a: 1;\n}\nconst { u, v } = w;\n',
  'b.ts': "import { f } from './a';\nexport function twin() {\n  f();\n}\n",
  's.rs': 'struct S;\nimpl S {}\n',
  'c.ts': 'export function twin() {}\n',
  'a.test.ts': "import { f } from './a';\ntest('works', () => f());\n",
  'old.py': Buffer.from('def legacy():\n    return "caf\xe9"\n', 'latin1'),
};
const good = { op: 'replace', symbol: 'c.ts#twin', text: 'function twin(a) {}' };

test.each([
  [{ op: 'replace', symbol: 'twin', text: 'function twin() {}' }, 'Name one: b.ts#twin, c.ts#twin'],
  [{ op: 'replace', symbol: 'twinn', text: 'function twin() {}' }, 'Did you mean twin'],
  [{ op: 'replace', symbol: 'f', text: 'function f( {' }, 'syntax error at a.ts'],
  [{ op: 'replace', symbol: 'f', text: 'x();' }, 'defines nothing'],
  [{ op: 'replace', symbol: 'u', text: 'const u = 1;' }, 'also defines v'],
  [{ op: 'replace', symbol: 'S', text: 'impl S {}' }, 'the type itself'],
  [{ op: 'lines', symbol: 'f', old: 'x();', text: '' }, '2 times'],
  [{ op: 'lines', symbol: 'f', old: 'a: 1', text: '' }, 'not in f'],
  [{ op: 'field', symbol: 'T', text: 'a: 2' }, 'already has a'],
  [{ op: 'field', symbol: 'f', text: 'a: 2' }, 'not a type'],
  [{ op: 'after', symbol: 'legacy', text: 'x = 1' }, 'not UTF-8'],
  [{ op: 'move', symbol: 'f', to: '../out.ts' }, 'outside the project'],
])('a refusal leaves every file as it was: %j', async (edit, cause) => {
  const project = editable(PROJECT);
  const before = project.texts();
  await expect(project.edit([good, edit])).rejects.toThrow(cause);
  expect(project.texts()).toEqual(before);
});

test('a file that cannot be written takes back those before it', async () => {
  const project = editable(PROJECT);
  const before = project.texts();
  // The last makes a folder where the second was to go.
  const changes = ['a.ts', 'x', 'x/y.ts'].map((file) => ({
    file,
    path: join(project.root, file),
    before: before[file] ?? null,
    after: '',
  }));
  expect(() => writeChanges(changes, { journalFolder: join(project.root, '../edits') })).toThrow(
    'x could not be written',
  );
  expect(project.texts()).toEqual(before);
  expect(() => project.undo()).toThrow('no edit to undo');
});

test('a definition that changed since it was read is refused, and its neighbours are not', async () => {
  const project = editable(PROJECT);
  const { results } = await (await readTargets(project.map, ['f', 'T'])).fit();
  const expected = new Map(results.map(({ file, name, hash }) => [`${file}#${name}`, hash]));
  project.write('a.ts', `// Moved down.\n\n${PROJECT['a.ts'].replace('x();', 'y();')}`);

  const edit = { op: 'replace', symbol: 'f', text: 'function f() {}' };
  await expect(project.edit(edit, { expected })).rejects.toThrow('changed since it was read');
  await project.edit({ op: 'field', symbol: 'T', text: 'b: 2' }, { expected });
  expect(project.texts()['a.ts']).toMatch(/y\(\);[\s\S]*b: 2;/);
});

test('an error that the file had does not stop an edit elsewhere', () =>
  expectEdit(
    'a.ts',
    'function f() {}\nconst = ;\n',
    { op: 'replace', symbol: 'f', text: 'function f() {\n}' },
    'function f() {\n}\nconst = ;\n',
  ));

test('it reports the callers and tests, also of a name that is gone', async () => {
  for (const text of ['function f(a) {}', 'function renamed() {}']) {
    const { callers, tests } = await editable(PROJECT).edit({ op: 'replace', symbol: 'f', text });
    expect(callers.results.map(({ file, line }) => `${file}:${line}`).sort()).toEqual([
      'a.test.ts:2',
      'b.ts:3',
    ]);
    expect(tests.results).toMatchObject([{ file: 'a.test.ts', name: 'works' }]);
  }
});

test.skipIf(process.platform === 'win32')('modes and links are kept', async () => {
  const project = editable({ 'real/a.ts': 'function f() {}\n' });
  chmodSync(join(project.root, 'real/a.ts'), 0o751);
  symlinkSync('real/a.ts', join(project.root, 'link.ts'));
  await project.edit({ op: 'replace', symbol: 'link.ts#f', text: 'function f(a) {}' });
  expect(project.texts()['real/a.ts']).toBe('function f(a) {}\n');
  expect(statSync(join(project.root, 'real/a.ts')).mode & 0o777).toBe(0o751);
  expect(lstatSync(join(project.root, 'link.ts')).isSymbolicLink()).toBe(true);
});

test('undo refuses a file that has changed since', async () => {
  const project = editable(PROJECT);
  const { id } = await project.edit(good);
  project.write('c.ts', 'mine\n');
  expect(() => project.undo(id)).toThrow('c.ts has changed');
  expect(project.texts()['c.ts']).toBe('mine\n');
});

test('any edits, undone in turn, give back every byte', async () => {
  const edit = fc.constantFrom(
    good,
    { op: 'before', symbol: 'f', text: 'const k = 1;' },
    { op: 'after', symbol: 'T', text: 'broken(' },
    { op: 'field', symbol: 'T', text: 'b: 2' },
    { op: 'move', symbol: 'f', to: 'new/d.ts' },
    { op: 'move', symbol: 'T', to: 'c.ts' },
  );
  const project = editable({ ...PROJECT, 'b.ts': SAVED.windows(PROJECT['b.ts']) });
  const original = project.texts();
  const batches = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(batches, async (all) => {
      const states = [];
      for (const batch of all) {
        const before = project.texts();
        const [{ status, reason }] = await Promise.allSettled([project.edit(batch)]);
        if (status === 'fulfilled') states.push(before);
        else expect([reason.name, project.texts()]).toEqual(['EditError', before]);
      }
      for (const state of states.reverse()) {
        project.undo();
        expect(project.texts()).toEqual(state);
      }
      expect(project.texts()).toEqual(original);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('replace says which decorators and modifiers the text took the place of', async () => {
  const project = editable({
    'a.ts': 'class A {\n  @Auth()\n  @Get()\n  public static f() {}\n}\n',
  });
  const { results } = await project.edit({
    op: 'replace',
    symbol: 'f',
    text: "@Get('x')\npublic f() {}",
  });
  expect(results[0].remarks).toEqual(['dropped @Auth static']);
});

const PETS = {
  'a.ts':
    'class Pet {\n  eat() {}\n  speak() {}\n}\nclass Dog extends Pet {\n  speak() {}\n}\nconst poke = (pet: Pet) => pet.speak();\n',
};

test("a member that a type only inherits is not edited in the base's place", async () => {
  await expect(
    editable(PETS).edit({ op: 'replace', symbol: 'Dog.eat', text: 'eat(bone) {}' }),
  ).rejects.toThrow('Dog.eat is inherited, and has no code of its own. Did you mean a.ts#Pet.eat?');
});

test('the calls made through a base type are among those that an edit affects', async () => {
  const edit = { op: 'replace', symbol: 'Dog.speak', text: 'speak(loud) {}' };
  const { callers } = await editable(PETS).edit(edit);
  expect(callers.results).toMatchObject([{ name: 'poke', match: 'inherited' }]);
});

describe('after an earlier edit of the same list', () => {
  const added = { op: 'after', symbol: 'c.ts#twin', text: 'function made() {}' };

  test.each([
    ["another file's definition", added, 'a.ts#made', 'No definition of made in a.ts'],
    ['one of two', { ...added, text: 'function f() {}' }, 'f', 'not one definition'],
  ])('a name never means %s', async (_, first, symbol, cause) => {
    const second = { op: 'after', symbol, text: 'const z = 1;' };
    await expect(editable(PROJECT).edit([first, second])).rejects.toThrow(cause);
  });

  test('a new overload is not taken for the one that was named', () =>
    expectEdit(
      'A.java',
      'class A {\n  int f() { return 1; }\n}\n',
      [
        { op: 'before', symbol: 'A.java:2', text: 'int f(int a) { return 1; }' },
        { op: 'lines', symbol: 'A.java:2', old: '1', text: '2' },
      ],
      'class A {\n  int f(int a) { return 1; }\n\n  int f() { return 2; }\n}\n',
    ));
});

describe('Python', () => {
  const before = 'class A:\n    def f(self):\n        return 1\n';

  test.each([
    ['def f(self):\nreturn 2', 'no indented block'],
    ['def f(self):\n    # later', 'no indented block'],
    ['def f(self):\n    a = 1\n  b = 2', 'matches no block'],
    ['def f(self):\n    a = 1\n        b = 2', 'matches no block'],
    ['def f(self):\n    a = 1\nreturn a', 'return outside'],
  ])('wrong indentation is refused: %j', async (text, cause) => {
    const edit = { op: 'replace', symbol: 'f', text };
    await expect(editable({ 'a.py': before }).edit(edit)).rejects.toThrow(cause);
  });

  test('lines that continue a statement may stand anywhere', () => {
    const text =
      'x = {1:\n           2}  # (:\n        y = """a\\"""\nb:\n""" + \\\n  "c:\\\nd"\n        if x: return y';
    return expectEdit(
      'a.py',
      before,
      { op: 'lines', symbol: 'f', old: 'return 1', text },
      before.replace('return 1', text),
    );
  });
});

test("an edit does not wait for a dead process's lock", async () => {
  const project = editable(PROJECT);
  project.write('../edits/tf-lock-edit-999999999-a.tmp', '');
  await project.edit(good);
  expect(project.texts()['c.ts']).toContain('twin(a)');
});
