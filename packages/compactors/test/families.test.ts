import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { compact } from '../src/index.ts';
import { fixture, fixtureNames, logLines, numbered, shown } from './support.ts';

const values = ['-   "total": 24,', '+   "total": 30,'];
const printed = ['discount table', 'PASS test/printed.test.js', '✓ test/printed.test.js'];
const jsFailures = [
  ...values,
  ...printed,
  'applies the discount',
  'TypeError: cart text is empty',
  'src/cart.js:5:20',
  'stock service down',
  '3 failed',
];
const pytestFailures = [
  'test_checkout.py FF.',
  "{'total': 30} != {'total': 24}",
  'tests/test_printed.py ....',
  'rate missing',
  'shop/cart.py:9',
  'DeprecationWarning',
  '2 failed, 50 passed',
];

/** For each fixture, facts that must stay and noise that must go. Null means left as it is. */
const expectations: Record<string, { keeps: string[]; drops: string } | null> = {
  'cargo/build': { keeps: ['unused variable', 'src/lib.rs:2:9', 'Finished'], drops: 'shop-tax' },
  'cargo/compile-error': {
    keeps: ['error[E0425]', 'expected `String`, found `u32`', '.to_string()', 'could not compile'],
    drops: 'shop-tax',
  },
  'cargo/fail': {
    keeps: [
      'applies_discount ... FAILED',
      'left: 30',
      'right: 24',
      'test printed::by_the_test ... ok',
      './src/lib.rs:27:9',
      'test result: FAILED. 12 passed; 2 failed',
    ],
    drops: 'core::panicking',
  },
  'cargo/no-start': null,
  'cargo/pass': {
    keeps: ['unused variable', 'ignored, no gold', '12 passed'],
    drops: 'adds_up_tax',
  },
  'jest/coverage': { keeps: ['% Stmts', '| 5-6', '37 passed'], drops: 'tax.test' },
  'jest/fail': { keeps: [...jsFailures, 'bank.test.js\n  ● Console'], drops: 'tax.test' },
  'jest/fail-one-file': { keeps: jsFailures, drops: 'accepts basket 2' },
  'jest/import-error': { keeps: ['Cannot find module', '1 failed'], drops: 'tax.test' },
  'jest/no-start': null,
  'jest/pass': { keeps: ['bank says hello', 'DeprecationWarning', '37 passed'], drops: 'tax.test' },
  'jest/verbose': null,
  'pytest/fail': { keeps: pytestFailures, drops: 'test_tax' },
  'pytest/fail-tail': { keeps: pytestFailures, drops: 'test_tax' },
  'pytest/no-start': null,
  'pytest/pass': {
    keeps: ['test_bank.py .s', 'DeprecationWarning', '49 passed'],
    drops: 'rootdir',
  },
  'pytest/setup-error': { keeps: ['database is down', 'rootdir', '1 error in'], drops: 'test_tax' },
  'pytest/verbose': null,
  'tsc/fail': null,
  'tsc/fail-pretty': {
    keeps: ['item.prize', 'src/tax.ts:3:34 - error TS2304', 'Types of parameters', '15 errors'],
    drops: 'const taxTotal',
  },
  'tsc/no-start': null,
  'tsc/pass': null,
  'vitest/fail': { keeps: jsFailures, drops: 'tax.test' },
  'vitest/fail-colour': { keeps: jsFailures, drops: 'tax.test' },
  'vitest/import-error': { keeps: ['Cannot find module', '1 failed'], drops: 'tax.test' },
  'vitest/no-start': { keeps: ['Startup Error', 'Cannot resolve entry'], drops: 'resolveConfig' },
  'vitest/pass': {
    keeps: ['bank says hello', 'DeprecationWarning', '37 passed'],
    drops: 'tax.test',
  },
  'vitest/uncaught': {
    keeps: ['Unhandled Errors', 'timer blew up', 'timer.test.js:4:28', 'Errors  1 error'],
    drops: 'tax.test',
  },
  'vitest/verbose': null,
};

describe('captured output', () => {
  it.each(Object.entries(expectations))('%s', (name, expected) => {
    const run = fixture(name);
    if (!expected) return expect(compact(run)).toBeUndefined();
    // The same holds when a script hides the tool and a pipe hides the exit code.
    for (const text of [shown(run), shown({ ...run, command: 'make 2>&1 | cat', exitCode: 0 })]) {
      for (const fact of expected.keeps) expect(text).toContain(fact);
      expect(stripVTControlCharacters(run.output)).toContain(expected.drops);
      expect(text).not.toContain(expected.drops);
    }
  });

  it.each(fixtureNames)('%s keeps every line that tells of trouble', (name) => {
    const run = fixture(name);
    const kept = shown(run).split('\n');
    const trouble = stripVTControlCharacters(run.output)
      .split('\n')
      .filter((line) => /\b(?:error|fail|warning)|[×✕]/i.test(line) && !/^ +at /.test(line));
    expect(kept).toEqual(expect.arrayContaining(trouble));
  });
});

describe('reports in context', () => {
  const edited = (name: string, edit: (output: string) => string) => {
    const run = fixture(name);
    return { ...run, output: edit(run.output) };
  };

  it('keeps the output of the other commands', () => {
    const other = numbered(9, (n) => `   ✓ migration ${n} applied`);
    const output = other + fixture('vitest/pass').output + other + fixture('pytest/pass').output;
    const result = compact({ command: './up; npm test; ./up; pytest', exitCode: 0, output });
    expect(result?.compactor).toBe('vitest+pytest');
    expect(result?.text.split(other)).toHaveLength(3);
  });

  it.each(['vitest/pass', 'jest/pass', 'pytest/pass', 'cargo/pass'])(
    'leaves %s alone when it stops before its verdict',
    (name) => {
      const verdict = /^.*(?:Test Files|Test Suites|49 passed|test result)/m;
      expect(compact(edited(name, (text) => text.slice(0, text.search(verdict))))).toBeUndefined();
    },
  );

  it('cuts a failing report whose start was lost, unless it starts inside a failure', () => {
    const from = (line: string) => edited('pytest/fail', (text) => text.slice(text.indexOf(line)));
    expect(shown(from('tests/good/test_cart'))).not.toContain('test_tax');
    expect(compact(from('discount table {'))).toBeUndefined();
  });

  it('cuts nothing after a cut by the host, which may hide the start of the failures', () => {
    const notice = '... [12345 characters truncated] ...\n';
    const text = shown(
      edited('pytest/fail', (output) => output.replace(/tests\/bad.*?stdout call -+\n/s, notice)),
    );
    expect(text).toContain(notice);
    expect(text).toContain('tests/test_printed.py ....');
  });

  it.each(['pytest/pass', 'vitest/pass', 'cargo/build'])(
    'keeps %s when a failing test printed it',
    (name) => {
      const inner = fixture(name).output;
      const run = edited('pytest/fail', (text) => text.replace('rate missing\n', inner));
      expect(shown(run)).toContain(inner);
    },
  );

  it('keeps all that a failing test printed, however long', () => {
    const noise = `${logLines(2000)}${'again\n'.repeat(50)}${'x'.repeat(9000)}\n`;
    const run = edited('vitest/fail', (text) => text.replace('discount table', noise));
    expect(shown(run)).toContain(noise);
  });

  it('keeps a long coverage table', () => {
    const rows = numbered(600, (n) => ` file${n}.js |      50 |        0 |   66.66 |   50 | 5-6`);
    const run = edited('jest/coverage', (text) => text.replace(' cart.js', `${rows} cart.js`));
    expect(shown(run)).toContain(rows);
  });

  it('keeps every error of tsc, and a repeated explanation once', () => {
    const why = "  Type 'Item' is not assignable to type '{ price: string; count: number }'.";
    const output = numbered(400, (n) => `a.ts(${n},1): error TS2322: Wrong type.\n${why}`);
    const text = shown({ command: 'tsc', exitCode: 2, output });
    expect(text.match(/error TS2322/g)).toHaveLength(400);
    expect(text.split(why)).toHaveLength(2);
  });
});
