import { expect, test } from 'vitest';
import { SHOP, shop } from './code-support.ts';

const PASSWORD = 'k3J9x0Qz7Lm2';

test('each audit prints a short answer, and no value', async () => {
  const mean = (name) =>
    `export function ${name}(xs) {\n  return sum(xs) / Math.max(xs.length, 1);\n}\n`;
  const sandbox = await shop({
    'src/main.ts': [
      "import { Cart } from './cart';",
      "import { mean } from './a';",
      "app.get('/total', total);",
      'use(new Cart().total(), mean, process.env.REGION);\n',
    ].join('\n'),
    'src/a.ts': `import './b';\n${mean('mean')}`,
    'src/b.ts': `import './a';\n${mean('average')}`,
    'src/old.ts': 'export const old = (a) => (a ? 1 : 2);\n',
    '.env.production': `DB_PASSWORD=${PASSWORD}\nDB_PASSWORD=${PASSWORD}\n`,
    Dockerfile: 'FROM node\nUSER node\nEXPOSE 80\n',
    'db/1.sql': 'create table users (id int primary key, name text);\n',
  });
  sandbox.write(
    'src/price.ts',
    SHOP['src/price.ts'].replace('withTax(net: number', '$&, rate: number'),
  );
  const expected = {
    dead: [
      ...['2 findings', '# Files that no entry point reaches', 'src/old.ts: old'],
      ...['# Never used', 'src/b.ts: average:2'],
    ],
    breaking: ['1 breaking change since HEAD', 'src/price.ts:4 signature withTax: needs rate'],
    cycles: ['1 import cycle among 2 files', 'src/ a.ts:1 → b.ts:1 → back'],
    'hotspots src/old.ts --min-complexity 2': [
      '1 hotspot: complexity, lines, commits to the file',
      '2 1 1 src/old.ts:1 old',
    ],
    duplicates: ['1 set of copies', '17 tokens, same: src/a.ts:2-4 mean, src/b.ts:2-4 average'],
    routes: ['1 route', 'src/main.ts:3 GET /total total'],
    env: [
      '2 findings in 2 variables',
      'undeclared REGION src/main.ts:4',
      'unused DB_PASSWORD .env.production:1',
    ],
    config: [
      '1 problem in 1 settings file',
      '.env.production:2 duplicate-key: DB_PASSWORD overrides line 1',
    ],
    secrets: [
      '2 likely secrets',
      '.env.production',
      '1 assigned DB_PASSWORD',
      '2 assigned DB_PASSWORD',
    ],
    docker: [
      '1 problem in 1 Dockerfile',
      'Dockerfile: node; ports 80; user node',
      '1 unpinned-image: node changes between builds: name a version',
    ],
    schema: ['1 table; ? may be null', 'users (sql, db/1.sql:1)', ' id int pk, name text?'],
  };
  const printed = {};
  for (const words of Object.keys(expected))
    printed[words] = (await sandbox.tforge(['audit', ...words.split(' ')])).stdout.split('\n');
  expect(printed).toEqual(expected);
});

test("keeps to the agent's read rules, and names a path that is not there", async () => {
  const leak = `API_KEY=${PASSWORD}\n`;
  const sandbox = await shop({
    '.claude/settings.json': '{"permissions":{"deny":["Read(./vault/**)"]}}',
    'vault/.env.live': leak,
    '.env.live': leak,
  });
  const { stdout } = await sandbox.tforge(['audit', 'secrets', '--json']);
  expect(JSON.parse(stdout).results).toEqual([
    { file: '.env.live', line: 1, kind: 'assigned', name: 'API_KEY', isTest: false },
  ]);
  const missing = await sandbox.tforge(['audit', 'dead', 'nowhere']);
  expect([missing.exitCode, missing.stderr]).toEqual([1, expect.stringContaining('nowhere')]);
});
