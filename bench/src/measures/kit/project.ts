import { chmodSync, cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Sandbox, TFORGE } from '../../harness/sandbox.ts';

const installed = (name: string): string =>
  realpathSync(
    fileURLToPath(new URL(`../../../../apps/cli/node_modules/${name}`, import.meta.url)),
  );

const spec = (n: number): string => (n === 0 ? '[file0]' : `<file${n}>`);

const CASES = {
  suggest: [
    "const { suggestSimilar } = require('../lib/suggestSimilar.js');",
    (n: number) => `assert.match(suggestSimilar('serv${n}', ['serve${n}', 'build']), /serve${n}/);`,
  ],
  usage: [
    "const { Argument, humanReadableArgName } = require('../lib/argument.js');",
    (n: number) => `assert.equal(humanReadableArgName(new Argument('${spec(n)}')), '${spec(n)}');`,
  ],
  option: [
    "const { Option } = require('../lib/option.js');",
    (n: number) => `assert.equal(new Option('--size${n}').attributeName(), 'size${n}');`,
  ],
} as const;

const pick = <Item>(items: Item[], n: number) => items[(n * 7 + (n >> 3)) % items.length];
const times = (count: number, line: (n: number) => string): string =>
  `${Array.from({ length: count }, (_, n) => line(n)).join('\n')}\n`;

/** The real source of commander, with tests, data files and one installed dependency beside it. */
export async function setUp(sandbox: Sandbox): Promise<void> {
  const { project } = sandbox;
  cpSync(installed('commander'), project, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
  sandbox.write('package.json', {
    ...manifest,
    dependencies: { execa: '*' },
    scripts: { ...manifest.scripts, test: 'node --test test/*.js' },
  });
  mkdirSync(join(project, 'node_modules'), { recursive: true });
  symlinkSync(installed('execa'), join(project, 'node_modules/execa'));
  sandbox.write('.gitignore', 'node_modules\n');
  for (const [name, [heading, line]] of Object.entries(CASES)) {
    const tests = times(12, (n) => `test('${name} case ${n}', () => {\n  ${line(n)}\n});`);
    sandbox.write(
      `test/${name}.test.js`,
      `const assert = require('node:assert');\nconst { test } = require('node:test');\n${heading}\n\n${tests}`,
    );
  }
  sandbox.write('data/issues.json', {
    total: 400,
    items: Array.from({ length: 400 }, (_, n) => ({
      number: 1000 + n,
      title: `Option ${n} is parsed wrongly`,
      state: n % 130 === 5 ? 'open' : 'closed',
      user: { login: `user${n % 17}`, id: n % 17, url: `https://example.com/users/${n % 17}` },
      labels: [{ name: pick(['bug', 'docs', 'help'], n) }],
    })),
  });
  sandbox.write(
    'data/orders.csv',
    `id,day,region,product,amount\n${times(3000, (n) => `${n},2026-03-${10 + (n % 19)},${pick(['north', 'south', 'east'], n)},item ${n % 40},${(n % 97) + 0.5}`)}`,
  );
  const messages = [
    'INFO served /orders/% in %ms',
    'INFO served /users/% in %ms',
    'INFO cache hit for key %',
    'WARN slow query %',
    'ERROR timeout after %ms on shard %',
  ];
  const message = (n: number) =>
    n % 500 === 9 ? 'ERROR disk full on volume %' : pick(messages, n);
  sandbox.write(
    'data/server.txt',
    times(
      5000,
      (n) =>
        `2026-03-14T10:${10 + (n % 50)}:${10 + (n % 49)}Z ${message(n)?.replaceAll('%', String(n % 313))}`,
    ),
  );

  const bin = sandbox.write('../bin/tforge', `#!/bin/sh\nexec node '${TFORGE}' "$@"\n`);
  chmodSync(bin, 0o755);
  sandbox.env.npm_config_update_notifier = 'false';
  sandbox.env.PATH = dirname(bin) + delimiter + sandbox.env.PATH;
  await sandbox.run('bash', [
    '-c',
    'git init && git add . && git -c user.name=a -c user.email=a@example.com commit -m Start && tforge map index',
  ]);
}
