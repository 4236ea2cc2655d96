import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens, sourceText, TFORGE } from '@tf/bench';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { callersOfWithTax, SHOP, shop } from './code-support.ts';

const out = async (sandbox, ...args) => (await sandbox.tforge(args)).stdout;
const textOf = (sandbox, file) => readFileSync(join(sandbox.project, file), 'utf8');

test('each query answers in a few lines', async () => {
  const sandbox = await shop({ 'src/odd.js': 'export const odd = (x) => x.total();\n' });
  sandbox.write(
    'src/price.ts',
    SHOP['src/price.ts'].replace('withTax(net: number', 'withTax(net = 0'),
  );
  const queries = [
    'index',
    'find with tax',
    'search RATE',
    'sym Cart',
    'slice tax',
    'callers Cart.total',
    'callees withTax',
    'impact withTax',
    'chain main tax',
    'imports src/cart.ts',
    'importers src/cart.ts',
    'tests',
    'changed',
    'tree',
    'tree src/cart.ts',
    'entries',
    'rank',
  ];
  const answers = [];
  for (const query of queries)
    answers.push(`$ ${query}`, await out(sandbox, 'map', ...query.split(' ')));
  expect(answers.join('\n')).toMatchInlineSnapshot(`
    "$ index
    5 files, 9 definitions; 5 parsed now
    typescript 4, javascript 1
    $ find with tax
    src/price.ts:8 function tax(net: number)
    src/price.ts:4 export function withTax(net = 0)
    $ search RATE
    2 hits
    src/price.ts
    1 RATE: const RATE = 0.2;
    9 tax: return net * RATE;
    $ sym Cart
    src/cart.ts:3-8 export class Cart
    4 items: number[] = []
    5 total()
    $ slice tax
    ## src/price.ts#tax
    8	function tax(net: number) {
    9	  return net * RATE;
    10	}
    $ callers Cart.total
    3 calls of Cart.total (src/cart.ts:5)
    src/main.ts:4 main: new Cart().total();
    test/cart.test.ts:3 sums: test('sums', () => new Cart().total());
    src/odd.js:1 odd (by name): export const odd = (x) => x.total();
    $ callees withTax
    1 callee of withTax (src/price.ts:4)
    src/price.ts:8 function tax(net: number)
    $ impact withTax
    4 users of withTax (src/price.ts:4)
    1 step away:
    src/cart.ts:6 Cart.total
    2 steps away:
    src/main.ts:4 main via Cart.total
    test/cart.test.ts:3 sums via Cart.total
    src/odd.js:1 odd via Cart.total (by name)
    $ chain main tax
    src/main.ts:4 main
    → src/cart.ts:6 Cart.total
    → src/price.ts:5 withTax
    → src/price.ts:8 tax
    $ imports src/cart.ts
    1 import
    1 src/price.ts: withTax
    $ importers src/cart.ts
    2 imports of src/cart.ts
    src/main.ts:1: Cart
    test/cart.test.ts:1: Cart
    $ tests
    1 test for the uncommitted changes
    test/cart.test.ts:3 sums
    $ changed
    1 definition changed, in 1 changed file
    src/price.ts:4 signature withTax: export function withTax(net: number) → export function withTax(net = 0)
    $ tree
    5 files
    src/
     cart.ts: Cart
     main.ts: main
     odd.js: odd
     price.ts: RATE, withTax, tax
    test/
     cart.test.ts: sums
    $ tree src/cart.ts
    src/cart.ts
    3-8 export class Cart
    4  items: number[] = []
    5-7  total()
    $ entries
    1 entry point
    src/main.ts:3 main: function main()
    $ rank
    5 source files, the most used first
    src/cart.ts: Cart
    src/price.ts: withTax, RATE, tax
    src/main.ts: main
    src/odd.js: odd
    test/cart.test.ts"
  `);
});

test('JSON gives each result a file, a line and a name, and a limit keeps the total', async () => {
  const sandbox = await shop(callersOfWithTax(3));
  const json = async (...args) => JSON.parse(await out(sandbox, ...args, '--json'));
  expect(await json('map', 'callers', 'src/price.ts#withTax', '--limit', '1')).toMatchObject({
    total: 4,
    results: [{ file: 'src/cart.ts', line: 6, name: 'total' }],
  });
  expect((await json('read', 'withTax')).results).toMatchObject([
    { file: 'src/price.ts', line: 4, name: 'withTax', firstLine: 3, endLine: 6 },
  ]);
  expect(await out(sandbox, 'map', 'callers', 'withTax', '--limit', '1')).toContain('1 of 4 calls');
});

test('a list over the budget is cut, and all of it can be shown', async () => {
  const sandbox = await shop(callersOfWithTax(60));
  const short = await out(sandbox, 'map', 'callers', 'withTax', '--budget', '300');
  expect(short).toMatch(/^61 calls/);
  expect(countTokens(short)).toBeLessThan(300);
  const all = await out(sandbox, 'show', /tforge show (\w+)/.exec(short)[1]);
  expect(all.match(/withTax\(/g)).toHaveLength(61);
});

test('read takes every kind of target at once, and one that fails stops no other', async () => {
  const sandbox = await shop({
    'notes.txt': Buffer.from('\uFEFFone\r\ntwo é\r\n', 'utf16le'),
    'schema.prisma': 'model User {\n  id Int\n}\n',
  });
  const targets = [
    'withTax',
    'src/price.ts:1-4',
    'withTux',
    'src/cart.ts:6:12',
    'src/main.ts:/^\\}/',
    'notes.txt',
    'schema.prisma#User',
    'price.ts',
  ];
  const { stdout, exitCode } = await sandbox.tforge(['read', ...targets]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
    "[tforge: No definition of withTux is known. Did you mean withTax?]
    [tforge: The map has no file price.ts. Did you mean src/price.ts?]
    ## src/price.ts#withTax
    3	/** Adds tax. It rounds nothing. */
    4	export function withTax(net: number) {
    5	  return net + tax(net);
    6	}
    ## src/price.ts (2 lines above)
    1	const RATE = 0.2;
    2	
    ## src/cart.ts#Cart.total
    5	  total() {
    6	    return withTax(this.items.length);
    7	  }
    ## src/main.ts
    2	
    3	function main() {
    4	  new Cart().total();
    5	}
    ## notes.txt
    1	one
    2	two é
    ## schema.prisma#model User
    1	model User {
    2	  id Int
    3	}"
  `);
  expect(await out(sandbox, 'read', 'withTax', '--context')).toMatchInlineSnapshot(`
    "## src/price.ts#withTax
    3	/** Adds tax. It rounds nothing. */
    4	export function withTax(net: number) {
    5	  return net + tax(net);
    6	}
    - 1 caller
    src/cart.ts:6 Cart.total: return withTax(this.items.length);
    - 1 callee
    src/price.ts:8 function tax(net: number)
    - 1 test
    test/cart.test.ts:3 sums"
  `);
});

test('read keeps small targets whole within the budget, and outlines what it cuts', async () => {
  const sandbox = await shop({ 'src/big.ts': sourceText('big', 60_000) });
  const text = await out(sandbox, 'read', 'src/big.ts', 'withTax', '--budget', '1000');
  expect(countTokens(text)).toBeLessThanOrEqual(1000);
  expect(text).toContain('5\t  return net + tax(net);\n6\t}');
  const [, last, rest, first] =
    /\n(\d+)\t.*\n\[tforge: .* Read (src\/big.ts:(\d+)-\d+)\]\n\d+ export/.exec(text);
  expect(Number(first)).toBe(Number(last) + 1);
  expect(await out(sandbox, 'read', rest)).toContain(`\n${first}\texport const big_line${first} `);
});

test('below the root, a path may start from either folder', async () => {
  const sandbox = await shop();
  const options = { cwd: join(sandbox.project, 'src'), env: sandbox.env, extendEnv: false };
  const targets = ['cart.ts#Cart.total', 'src/main.ts:1-1', '../test/cart.test.ts:1-1'];
  const { stdout } = await execa(process.execPath, [TFORGE, 'read', ...targets], options);
  expect(stdout.match(/^## .*/gm)).toEqual([
    '## src/cart.ts#Cart.total',
    '## src/main.ts',
    '## test/cart.test.ts',
  ]);
});

test('nothing outside the project, ignored or denied is read, searched or named', async () => {
  const secret =
    "import { withTax } from './price';\nexport const hidden = () => withTax('CANARY');\n";
  const sandbox = await shop({
    '.gitignore': 'local.ts\n',
    'src/local.ts': secret,
    'src/denied.ts': secret,
  });
  await sandbox.tforge(['map', 'index']);
  sandbox.write('.claude/settings.json', { permissions: { deny: ['Read(./src/denied.ts)'] } });
  symlinkSync(sandbox.write('../outside.ts', secret), join(sandbox.project, 'src/out.ts'));
  symlinkSync('denied.ts', join(sandbox.project, 'src/alias.ts'));

  const paths = [
    '../outside.ts',
    'src/out.ts',
    'src/local.ts',
    'src/denied.ts',
    'src/alias.ts',
    '.git/config',
  ];
  const read = await sandbox.tforge([
    'read',
    ...paths,
    'src/denied.ts:/./',
    'src/denied.ts#hidden',
    'hidden',
  ]);
  expect([read.exitCode, read.stdout]).toEqual([1, '']);
  expect(read.stderr).toMatch(/outside the project[\s\S]*ignored[\s\S]*permission rule/);
  for (const query of [
    'search CANARY',
    'callers withTax',
    'find hidden',
    'tree src',
    'importers src/price.ts',
  ])
    expect(await out(sandbox, 'map', ...query.split(' '))).not.toMatch(
      /CANARY|hidden|denied|local/,
    );
});

test('an edit says what it affects, and can be undone', async () => {
  const sandbox = await shop();
  const input = 'function withTax(net: number, round: boolean) {\n  return net;\n}\n';
  const { stdout } = await sandbox.tforge(['edit', 'replace', 'withTax'], { input });
  expect(stdout.replace(/id: \w+/, 'id: ID')).toMatchInlineSnapshot(`
    "Replaced withTax (src/price.ts:4-6); kept export
    Undo id: ID
    - 1 caller
    src/cart.ts:6 Cart.total: return withTax(this.items.length);
    - 1 test
    test/cart.test.ts:3 sums"
  `);
  await sandbox.tforge(['edit', 'lines', 'tax', '--old', ' * RATE', '--text', '']);
  await sandbox.tforge(['edit', 'insert', 'RATE', '--before', '--text', 'const A = 1;']);
  await sandbox.tforge(['edit', 'field', 'Cart', '--text', 'id = 1']);
  await sandbox.tforge(['edit', 'move', 'Cart', 'src/basket.ts']);
  expect(textOf(sandbox, 'src/price.ts')).toMatch(
    /^const A = 1;\nconst RATE[\s\S]*round[\s\S]*return net;\n}\n$/,
  );
  expect(textOf(sandbox, 'src/basket.ts')).toContain('  id = 1;\n');

  for (let left = 5; left > 0; left--) await sandbox.tforge(['edit', 'undo']);
  expect((await sandbox.run('git', ['status', '--porcelain'])).stdout).toBe('');
});

test('a definition that changed after it was read must be read again', async () => {
  const sandbox = await shop();
  const replace = (body) =>
    sandbox.tforge(['edit', 'replace', 'tax', '--text', `function tax() { ${body} }`]);
  await sandbox.tforge(['read', 'tax']);
  sandbox.write('src/price.ts', SHOP['src/price.ts'].replace('* RATE', '* THEIRS'));
  expect((await replace('a')).stderr).toContain(
    'Nothing was changed. src/price.ts#tax has changed',
  );
  await sandbox.tforge(['read', 'tax']);
  expect([(await replace('a')).exitCode, (await replace('b')).exitCode]).toEqual([0, 0]);
});

test('a file that the rules keep from edits stops the whole batch, even as an importer', async () => {
  const sandbox = await shop({
    '.claude/settings.json': { permissions: { deny: ['Edit(test/**)'] } },
  });
  const edits = [
    { op: 'lines', symbol: 'tax', old: 'RATE', text: '1' },
    { op: 'move', symbol: 'Cart', to: 'src/basket.ts' },
  ];
  const { stderr } = await sandbox.tforge(['edit', 'apply'], { input: JSON.stringify(edits) });
  expect(stderr).toContain('deny editing test/cart.test.ts');
  expect((await sandbox.run('git', ['status', '--porcelain'])).stdout).toBe('');
});

test.each([
  ['map callers withTax --limit many', '"limit" is wrong'],
  ['map callers withTux', 'Did you mean withTax'],
  ['map search (', 'Invalid regular expression'],
  ['map changed --output=x', 'unknown option'],
  ['read src/cart.ts:90-99', 'has only 8 lines'],
  ['edit replace tax', '"text" is wrong'],
  ['edit apply --edits [{', 'not valid JSON'],
])('%s fails, and names the cause', async (line, cause) => {
  expect(await (await shop()).tforge(line.split(' '))).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(cause),
  });
});

test('callers names the base whose calls it leaves out, and read --context lists them', async () => {
  const sandbox = await shop({
    'pets.ts':
      'class Pet {\n  speak() {}\n}\nclass Dog extends Pet {\n  speak() {}\n}\nconst poke = (pet: Pet) => pet.speak();\n',
  });
  expect(await out(sandbox, 'map', 'callers', 'Dog.speak')).toBe(
    '0 calls of Dog.speak (pets.ts:5); 1 more call of this name on base or unknown types\n' +
      'Calls through a base type are listed as the callers of pets.ts#Pet.speak',
  );
  const call = 'pets.ts:7 poke (via base)';
  expect(await out(sandbox, 'map', 'callers', 'Dog.speak', '--inherited')).toContain(call);
  expect(await out(sandbox, 'read', 'Dog.speak', '--context')).toContain(call);
});

test('gc deletes the index of a project that is gone, and no other', async () => {
  const sandbox = await shop({ 'inner/a.ts': 'function a() {}\n' });
  sandbox.write('inner/.git/HEAD', '');
  const inner = join(sandbox.project, 'inner');
  const maps = () => readdirSync(join(sandbox.env.TFORGE_HOME, 'maps'));
  await out(sandbox, 'map', 'index');
  const own = maps();
  await execa(process.execPath, [TFORGE, 'map', 'index'], {
    cwd: inner,
    env: sandbox.env,
    extendEnv: false,
  });
  expect(maps().length).toBeGreaterThan(own.length);
  rmSync(inner, { recursive: true });
  await out(sandbox, 'gc');
  expect(maps()).toEqual(own);
});
