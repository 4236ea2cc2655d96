import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PIXEL } from '../support.ts';
import { pdfOf, project } from './support.ts';

test('jx takes paths, picks fields, and outlines what is too large', async () => {
  const items = Array.from({ length: 500 }, (_, id) => ({
    id,
    state: id < 3 ? 'open' : 'closed',
    user: { name: `u${id}` },
  }));
  const sandbox = project({ 'a.json': { items }, 'b.toml': '[server]\nport = 80\n' });
  const said = async (...args) => (await sandbox.kit(['jx', ...args])).text;
  expect(await said('a.json')).toContain(
    '  items[500]\n    id: 0, …\n    state: "open" | "closed"',
  );
  expect(await said('a.json', ".items[?@.state=='open']", '--pick', 'id,user.name')).toBe(
    '3 found\nid\tuser.name\n0\tu0\n1\tu1\n2\tu2',
  );
  expect(await said('b.toml', 'server.prot')).toContain(
    'Nothing is at server.prot. .server has port.',
  );
  expect(JSON.parse(await said('b.toml', '.server.port', '--json')).results[0].values).toEqual([
    80,
  ]);
});

test('tab joins files, and runs nothing but a query', async () => {
  const sandbox = project({
    'orders.csv': 'user,amount\n1,0.1\n1,0.2\n2,5\n',
    'users.json': { users: [{ id: 1, name: 'Ana' }] },
  });
  const said = async (sql) =>
    (await sandbox.kit(['tab', 'orders.csv', sql, '--join', 'users.json'])).text;
  expect(await said('select name, sum(amount) total from t join users on id = user')).toBe(
    'name\ttotal\nAna\t0.3',
  );
  expect(await said('select amount / 2 half from t where user = 2')).toBe('half\n2.5');
  expect(await said('select nope from t')).toContain(
    'There is orders(user, amount) and users(id, name)',
  );
  for (const sql of ["attach 'x.db' as x", "vacuum into 'x.db'", 'delete from orders returning *'])
    expect(await said(sql)).toContain('Only a query');
});

test('the data tools open only what read may, and take the rest from a pipe', async () => {
  const sandbox = project({
    '../outside.json': '{}',
    '.gitignore': '*.log',
    'a.log': 'x',
    'key.json': '{}',
    '.claude/settings.json': { permissions: { deny: ['Read(key.json)'] } },
  });
  const refusals = await Promise.all(
    [
      ['jx', '../outside.json'],
      ['tally', 'a.log'],
      ['tab', 'key.json'],
    ].map((args) => sandbox.kit(args)),
  );
  expect(
    refusals.map(({ text }) => /outside the project|is ignored|rule denies/.exec(text)?.[0]),
  ).toEqual(['outside the project', 'is ignored', 'rule denies']);
  const input = 'GET /a 10ms\nGET /a 30ms\nPUT /b 20ms\n';
  expect((await sandbox.kit(['tally', '--alike'], { input })).text).toBe(
    '3 of 3 lines, 2 distinct\n2\tGET /a #ms\n1\tPUT /b #ms',
  );
  expect((await sandbox.kit(['tally', '--match', '(\\d+)ms'], { input })).text).toContain(
    'sum 60, min 10, mean 20, p50 20',
  );
});

test('pdf marks its pages, and says when there is no text', async () => {
  const sandbox = project({
    'a.pdf': pdfOf(['First page', '', 'Third page']),
    'scan.pdf': pdfOf(['']),
    'not.pdf': 'hello',
  });
  expect((await sandbox.kit(['pdf', 'a.pdf'])).text).toBe(
    '3 pages. No text, so perhaps scanned: page 2\n[page 1]\nFirst page\n[page 3]\nThird page',
  );
  expect(await sandbox.kit(['pdf', 'scan.pdf'])).toMatchObject({
    exitCode: 1,
    text: expect.stringContaining('probably a scan'),
  });
  expect((await sandbox.kit(['pdf', 'not.pdf'])).text).toContain('is not a PDF');
});

test('img crops and shrinks a copy, and writes over nothing', async () => {
  // A black bitmap of 40 by 20 pixels.
  const bitmap = Buffer.alloc(54 + 40 * 20 * 3);
  bitmap.write('BM');
  for (const [at, value] of [
    [2, bitmap.length],
    [10, 54],
    [14, 40],
    [18, 40],
    [22, 20],
    [26, 0x180001],
  ])
    bitmap.writeUInt32LE(value, at);
  const sandbox = project({ 'a.bmp': bitmap, 'dot.png': PIXEL });
  const { path, after } = JSON.parse(
    (await sandbox.kit(['img', 'a.bmp', '--crop', '0,0,32,8', '--max', '16', '--json'])).text,
  );
  expect(after).toEqual({ width: 16, height: 4 });
  expect([readFileSync(path).readUInt32BE(16), path.startsWith(sandbox.project)]).toEqual([
    16,
    false,
  ]);
  expect((await sandbox.kit(['img', 'a.bmp', '--out', 'dot.png'])).text).toContain(
    'exists already',
  );
  expect(readFileSync(join(sandbox.project, 'dot.png'))).toEqual(PIXEL);
});

test('eval shows what a script prints, with both ends of too much and a stash for the rest', async () => {
  const sandbox = project({ 'n.txt': '3000' });
  const input =
    "const n = await require('fs').promises.readFile('n.txt'); for (let i = 1; i <= n; i++) console.log('row', i); process.exitCode = 4";
  const { text, exitCode } = await sandbox.kit(['eval', 'js', '--budget', '300'], { input });
  expect([exitCode, text.length < 900]).toEqual([1, true]);
  expect(text).toMatch(
    /^FAILED \(exit 4\): node script\nrow 1\n[\s\S]*row 3000\n\[tforge: for the whole output/,
  );
  const [id] = /[0-9a-f]{10}/.exec(text);
  expect((await sandbox.tforge(['show', id, '--lines', '1500'])).stdout).toContain('row 1500');
});

test('tab stops a query that would never end', async () => {
  const sandbox = project({ 'a.csv': 'id,name\n1,a\n' });
  const sql =
    'with recursive n(x) as (select 1 union all select x + 1 from n) select max(x) from n';
  expect(await sandbox.kit(['tab', 'a.csv', sql, '--timeout', '1'])).toMatchObject({
    exitCode: 1,
    text: expect.stringContaining('took over 1 s'),
  });
});

test.each([
  ['tab', 'a.csv', (n) => `${n},${n % 7}\n`, 'id,kind\n'],
  ['tally', 'a.log', (n) => `${n}\n`, ''],
  ['jx', 'a.yaml', (n) => `- ${n}\n`, ''],
])('%s refuses %s if its values would fill the heap', async (tool, file, lineFor, start) => {
  const lines = (count) => start + Array.from({ length: count }, (_, n) => lineFor(n)).join('');
  const sandbox = project({ [file]: lines(1_500_000), [`small-${file}`]: lines(1000) });
  sandbox.env.NODE_OPTIONS = '--max-old-space-size=64';
  expect((await sandbox.kit([tool, file])).text).toMatch(`${file} may need`);
  expect((await sandbox.kit([tool, `small-${file}`])).exitCode).toBe(0);
});
