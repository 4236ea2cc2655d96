import { describe, expect, it } from 'vitest';
import { compact } from '../src/index.ts';
import { fixture, logLines, numbered, shown } from './support.ts';

const run = (command, output) => ({ command, exitCode: 0, output });
const isCapped = (one, choice?) => /cap-/.test(compact(one, choice)?.compactor ?? '');

const matches = numbered(1000, (n) => `src/part${Math.ceil(n / 100)}.ts:${n}:const total = ${n};`);
const paths = numbered(1000, (n) => `./src/part${Math.ceil(n / 100)}/file${n}.ts`);
const objects = numbered(1000, (n) => `2026-03-01 10:00:00        100 exports/${n}.csv`);
const log = fixture('git/log').output;

describe('a cap', () => {
  it.each([
    ['grep -rn total src', matches, '(850 matches: 50 in src/part2.ts, 100 in src/part3.ts,'],
    ['cd app && rg -n total', matches, '100 in src/part10.ts)'],
    ['find . -name "*.ts" | sort', paths, '(850 paths: 50 in ./src/part2/, 100 in ./src/part3/,'],
    ['aws s3 ls s3://shop --recursive', objects, '(850 objects: 850 in exports/)'],
    ['kubectl -n shop logs web', logLines(1000), '860 lines cut'],
  ])('on %j gives true counts, and can be skipped', (command, output, counts) => {
    expect(shown(run(command, output))).toContain(counts);
    expect(isCapped(run(command, output), { skip: ['cap-*'] })).toBe(false);
  });

  it.each([
    ['grep -rn total src | head -1000', matches],
    ['grep -rn -m 500 total src', matches],
    ['grep -rn total src | grep -v test', matches],
    ['find . -maxdepth 3', paths],
    ['find .; ./job', paths],
    ['git log -200', log],
    ['git log v1..HEAD', log],
    ['git log --reverse', log],
    ['git log --since=2026', log],
    ['docker logs --tail 1000 web', logLines(1000)],
    ['find . -path "*node_modules*"', numbered(290, (n) => `./node_modules/a/${n}.js`)],
  ])('leaves what %j chose', (command, output) => {
    expect(isCapped(run(command, output))).toBe(false);
  });

  it('shows dependencies if they are all that was found', () => {
    const found = numbered(400, (n) => `/app/node_modules/a/${n}.js`);
    expect(shown(run('find "$PACKAGE"', found))).toMatch(/150\.js}\n\[tforge: 250 lines cut/);
  });

  it('keeps an error among the rows', () => {
    const error = "find: './private': Permission denied\n";
    expect(shown(run('find .', paths + error + paths))).toContain(error);
  });
});

describe('a compound command', () => {
  it('has its tests compacted beside a listing', () => {
    const output = fixture('vitest/pass').output + fixture('git/status').output;
    const text = shown(run('npm test && git status', output));
    expect(text).not.toContain('test/good/tax.test.js');
    expect(text).toContain('modified:   src/services/billing/tax.ts');
  });

  it('is left whole if any part shows a file', () => {
    expect(compact(run('git diff; cat a.patch', fixture('git/diff').output))).toBeUndefined();
  });

  it.each(['', '\n'])("never puts one file's matches under another's name", (between) => {
    const output = `${numbered(9, (n) => `src/billing/cart.ts:${n}:total`)}${between}12:total\n`;
    expect(compact(run('grep -rn total src; grep -n total a.ts', output))).toBeUndefined();
  });
});

it("curl keeps a body's rows that look like its meter", () => {
  const rows = numbered(9, (n) => `  ${n}   100    20     4     0     0   311 10:30:00    55`);
  const { command, output } = fixture('curl/html');
  expect(shown(run(command, output + rows))).toContain(rows);
});

it('a diff keeps a change of line endings', () => {
  const { command, output } = fixture('git/show');
  const changed = output.replace(/^\+\/\/.*/gm, '$&\r');
  expect(shown(run(command, changed))).toContain('cents.\n+// Rounds the cart to whole pence.\r\n');
});

it('an install that hangs shows where', () => {
  const { command, output } = fixture('pip/install');
  const start = output.slice(0, output.indexOf('\n', output.indexOf('Collecting shop-tax')));
  expect(shown({ command, exitCode: 124, output: start })).toContain('Collecting shop-tax');
});

it('a search with no line numbers adds no indent to what it found', () => {
  const found = numbered(9, (n) => `src/billing/cart.py:    total += ${n}`);
  expect(shown(run('rg total src', found))).toContain('src/billing/cart.py:\n:    total += 1\n');
});

it('a search keeps the escape codes that a file holds, and loses its own', () => {
  const found = numbered(9, (n) => `test/cli.snap:${n}:\x1b[31mtotal\x1b[0m`);
  expect(shown(run('grep -rn total test', found))).toBe(found);
  expect(shown(run('grep -rn --color=always total test', found))).not.toContain('\x1b');
});

it('a diff that a script printed stays whole', () => {
  const added = numbered(600, (n) => `+    total = compute(${n}, "with enough padding")`);
  const diff = `--- a.py\n+++ a.py\n@@ -1,9 +1,609 @@\n${'     pass\n'.repeat(9)}${added}`;
  const text = shown(run('make format-check', diff + logLines(900)));
  expect(text).toContain(diff);
  expect(text).not.toContain('request 400 ');
});

it('the rows of a sorted chart are no progress bar', () => {
  const names = ['parse', 'check', 'emit', 'link', 'pack', 'sign', 'upload'];
  const chart = numbered(7, (n) => `[${'#'.repeat(n).padEnd(20)}] ${n * 5}% ${names[n - 1]}`);
  expect(shown(run('./profile', chart))).toBe(chart);
});

it('a build that pip could not run keeps the name of its package', () => {
  const output = `${numbered(9, (n) => `Collecting shop-${n}\n  Downloading shop_${n}-1.0.tar.gz (4 kB)`)}  Preparing metadata (setup.py): started
  Preparing metadata (setup.py): finished with status 'error'
  error: subprocess-exited-with-error\n`;
  const text = shown({ command: 'pip install -r requirements.txt', exitCode: 1, output });
  expect(text).toContain('Collecting shop-9\n');
  expect(text).not.toContain('shop-8');
});
