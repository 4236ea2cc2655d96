import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratch } from '../support.ts';

/** Where a program is on this machine, if it is. */
export const pathOf = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => resolve(folder, program))
    .find(existsSync);

export const git = (sandbox, ...args) =>
  sandbox.run('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args]);

export async function commitAll(sandbox) {
  await git(sandbox, 'add', '.');
  await git(sandbox, 'commit', '-m', 'Step');
}

/** A sandbox with these files, and `kit`, which runs a tool and joins all that it prints. */
export function project(files = {}) {
  const sandbox = scratch();
  for (const [file, content] of Object.entries(files)) sandbox.write(file, content);
  const kit = async (args, options = undefined) => {
    const { stdout, stderr, exitCode } = await sandbox.tforge(['kit', ...args], options);
    return { text: stdout + stderr, exitCode };
  };
  return Object.assign(sandbox, { kit });
}

export async function repository(files) {
  const sandbox = project(files);
  await git(sandbox, 'init', '-b', 'main');
  await commitAll(sandbox);
  return sandbox;
}

export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}` };
}

export const CALCULATOR = {
  'package.json': { name: 'calc', type: 'module', scripts: { test: 'node --test test/*.js' } },
  'src/sum.js': 'export function sum(a, b) {\n  const total = a + b;\n  return total;\n}\n',
  'src/mean.js':
    "import { sum } from './sum.js';\n\nexport function mean(a, b) {\n  return sum(a, b) / 2;\n}\n",
  'src/sign.js': 'export const sign = (n) => Math.sign(n);\n',
  ...Object.fromEntries(
    [
      ['mean', 'mean(2, 4), 3'],
      ['sign', 'sign(-2), -1'],
    ].map(([name, sides]) => [
      `test/${name}.js`,
      `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { ${name} } from '../src/${name}.js';\n\ntest('${name} works', () => {\n  assert.equal(${sides});\n});\n`,
    ]),
  ),
};

export const breakSum = (sandbox) =>
  sandbox.write('src/sum.js', CALCULATOR['src/sum.js'].replace('+', '-'));

/** A PDF with one line of text on each page. An empty line gives a page with none. */
export function pdfOf(pages) {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, n) => `${4 + 2 * n} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap((text, n) => {
      const stream = text ? `BT /F1 12 Tf 20 700 Td (${text}) Tj ET` : '0 0 9 9 re f';
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>/Contents ${5 + 2 * n} 0 R>>`,
        `<</Length ${stream.length}>>stream\n${stream}\nendstream`,
      ];
    }),
  ];
  return `%PDF-1.4\n${objects.map((one, n) => `${n + 1} 0 obj${one}\nendobj\n`).join('')}trailer<</Root 1 0 R>>\n%%EOF`;
}
