import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from '../../../harness/sandbox.ts';
import { costOf } from '../../timing.ts';
import { repeated } from './data.ts';
import { modulePath, moduleText } from './modules.ts';

const MODULES_PER_SERVICE = 20;

/** What the audits look for. */
const serviceFiles = (n: number) => ({
  [`services/s${n}/routes.ts`]: `import express from 'express';
import { make${n} } from '../../${modulePath(n)}';
const app = express();
${repeated(5, (at) => `app.get('/s${n}/items${at}', () => make${n}().step${at}([Number(process.env.LIMIT_${at})]));\n`)}`,
  [`services/s${n}/Dockerfile`]: `FROM node:20\nEXPOSE ${3000 + n}\nCMD ["node", "routes.js"]\n`,
  [`services/s${n}/config.yaml`]: `port: ${3000 + n}\nname: service ${n}\n`,
  [`services/s${n}/schema.sql`]: `CREATE TABLE items${n} (id INTEGER PRIMARY KEY, name TEXT);\n`,
});

/** Writes a committed project of so many modules, and changes one in every fifty. */
export async function writeProject(sandbox: Sandbox, modules: number): Promise<void> {
  const files: Record<string, string | object> = {
    'package.json': {
      name: 'shop',
      main: modulePath(modules - 1),
      scripts: { test: 'node --test test/sums.test.js', lint: 'node --check test/sums.test.js' },
      dependencies: { ledger: '1.0.0' },
    },
    'biome.json': {},
    '.gitignore': 'node_modules\n.codegraph\n',
    'node_modules/ledger/package.json': { name: 'ledger', version: '1.0.0', types: 'index.d.ts' },
    'node_modules/ledger/index.d.ts': repeated(
      modules,
      (n) => `/** Books an entry. */\nexport declare function book${n}(amount: number): void;\n`,
    ),
    'test/sums.test.js': `const { test } = require('node:test');\n${repeated(modules, (n) => `test('sum ${n}', () => {});\n`)}`,
  };
  for (let n = 0; n < modules; n++) files[modulePath(n)] = moduleText(n);
  for (let n = 0; n < modules / MODULES_PER_SERVICE; n++) Object.assign(files, serviceFiles(n));
  for (const [path, content] of Object.entries(files)) sandbox.write(path, content);
  const commit = '-c user.name=a -c user.email=a@example.com commit -qm Start';
  for (const words of ['init -q', 'add .', commit])
    await costOf(sandbox, ['git', ...words.split(' ')]);
  for (let n = 0; n < modules; n += 50)
    appendFileSync(
      join(sandbox.project, modulePath(n)),
      `export const spare${n} = () => make${n}();\n`,
    );
}
