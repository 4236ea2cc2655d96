import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inSandbox } from '@tf/bench';
import { expect, test } from 'vitest';

const FIXTURES = join(import.meta.dirname, '../../../packages/codemap/test/fixtures/languages');
const resultsOf = ({ stdout }) => JSON.parse(stdout).results;

test('the built product parses every language', () =>
  inSandbox(async (sandbox) => {
    cpSync(FIXTURES, sandbox.project, { recursive: true });
    const { languages, withSyntaxErrors } = JSON.parse(
      (await sandbox.tforge(['map', 'index', '--json'])).stdout,
    );
    const samples = readdirSync(FIXTURES).filter((name) => name.startsWith('sample.'));
    expect([Object.keys(languages).length, withSyntaxErrors]).toEqual([samples.length, []]);
  }));

test('a query loads tree-sitter only if a file changed', () =>
  inSandbox(async (sandbox) => {
    const probe = sandbox.write(
      '../probe.cjs',
      "process.on('exit', () => console.error(Object.keys(require.cache).join()));",
    );
    const loadsParser = async () => {
      const env = { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` };
      const reply = await sandbox.tforge(['map', 'sym', 'run', '--json'], { env });
      expect(resultsOf(reply)).toHaveLength(1);
      return reply.stderr.includes('tree-sitter');
    };
    sandbox.write('a.ts', 'function run() {}');
    expect(await loadsParser()).toBe(true);
    sandbox.write('a.ts', 'function run() {}');
    expect(await loadsParser()).toBe(false);
  }));

test('several processes build one index at once', () =>
  inSandbox(async (sandbox) => {
    sandbox.write('run.ts', 'export function run() {}');
    for (let index = 0; index < 200; index++)
      sandbox.write(`m${index}.ts`, "import { run } from './run.ts';\nrun();");
    const replies = await Promise.all(
      [1, 2, 3, 4].map(() => sandbox.tforge(['map', 'callers', 'run', '--json'])),
    );
    expect(replies.map(({ stdout, stderr }) => stderr || JSON.parse(stdout).total)).toEqual([
      200, 200, 200, 200,
    ]);
  }));
