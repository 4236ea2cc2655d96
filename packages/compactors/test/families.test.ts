import { describe, expect, it } from 'vitest';
import { checkRun } from '../src/conformance/compactor.ts';
import { checkFixture } from '../src/conformance/index.ts';
import { buildFamilies } from '../src/families/builds/index.ts';
import { testFamilies } from '../src/families/tests/index.ts';
import { compact, type Run } from '../src/index.ts';
import { withoutColour } from '../src/page.ts';
import { fixture, fixtures, logLines, numbered, shown } from './support.ts';

const families = [...buildFamilies, ...testFamilies];
const isHandledBy = (run: Run, name: string) => compact(run)?.compactor.split('+').includes(name);
const own = fixtures.filter(({ run }) => compact(run, families)?.cuts.length);

// With its command hidden, a verbose run is no longer one that was asked for.
const failing = own.filter(({ name, run }) => run.exitCode && !name.endsWith('verbose'));

const edited = (name: string, edit: (output: string) => string) => {
  const run = fixture(name);
  return { ...run, output: edit(run.output) };
};

describe('every family', () => {
  it.each(families)('$name keeps the promises on damaged forms of its fixtures', (family) => {
    const runs = own.filter(({ run }) => compact(run, [family])?.cuts.length).slice(0, 3);
    expect(runs.flatMap(({ run }) => checkRun(family, run))).toEqual([]);
    expect(runs).not.toEqual([]);
  });

  it.each(own)('keeps the facts of $name behind a script and a pipe, and with CRLF', (one) => {
    const hidden = { ...one.run, command: './ci 2>&1 | tail -900', exitCode: 0 };
    const crlf = { ...one.run, output: one.run.output.replaceAll('\n', '\r\n') };
    expect(checkFixture({ ...one, run: crlf })).toEqual([]);
    if (failing.includes(one)) expect(checkFixture({ ...one, run: hidden })).toEqual([]);
  });

  it.each(failing)(
    'keeps what is left of the facts of $name, wherever it is cut off',
    ({ run, keeps }) => {
      const lines = run.output.split('\n');
      for (const share of [0.2, 0.4, 0.6, 0.8]) {
        const at = Math.floor(lines.length * share);
        for (const part of [lines.slice(0, at), lines.slice(at)]) {
          const output = part.join('\n');
          const text = shown({ command: 'make check | cat', exitCode: 0, output });
          // The code around a failing line may quote a fact, and is not one itself.
          const told = withoutColour(output).replace(/^ *\d+ ?\|.*/gm, '');
          expect(keeps.filter((fact) => told.includes(fact) && !text.includes(fact))).toEqual([]);
        }
      }
    },
  );
});

describe('reports in context', () => {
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
      const run = edited(name, (text) => text.slice(0, text.search(verdict)));
      expect(compact(run, testFamilies)).toBeUndefined();
    },
  );

  it('cuts a failing report whose start was lost, unless it starts inside a failure', () => {
    const from = (line: string) => edited('pytest/fail', (text) => text.slice(text.indexOf(line)));
    expect(shown(from('tests/good/test_cart'))).not.toContain('test_tax');
    expect(shown(from('discount table {'))).toContain('tests/test_printed.py ....');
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

  it('keeps a stack and a quoted excerpt that a failing test printed', () => {
    const printed = `${numbered(5, (n) => `    at step (/app/node_modules/x/index.js:${n}:1)`)}  1| a\n  2| b\n   | ^\n`;
    const run = edited('vitest/fail', (text) => text.replace('discount table', `\t\n${printed}`));
    expect(shown(run)).toContain(printed);
  });

  it('keeps both printings of a failure unless the first is whole', () => {
    const whole = shown(fixture('node-test/fail-v20'));
    expect(whole.match(/reading 'map'/g)).toHaveLength(1);
    const tail = edited('node-test/fail-v20', (text) => text.slice(text.indexOf('  ✖ reads an')));
    expect(shown(tail)).toContain('+   total: 30');
  });

  it('adds up only the suites that passed', () => {
    const text = shown(fixture('cargo/fail-workspace'));
    expect(text).toContain('24 passed; 0 failed; in 4 suites');
    expect(text).toContain('test result: FAILED. 5 passed; 1 failed');
  });

  it('keeps printed text that looks like passing examples, when the count gives it away', () => {
    const printed = '\nBasket\n  one apple at the price of two\n  one pear\n\n';
    const run = edited('rspec/fail-documentation', (text) =>
      text.replace('\nOrder\n', `${printed}Order\n`),
    );
    expect(shown(run)).toContain(printed);
  });

  it('reads the verdict of dotnet test in another language', () => {
    const translated = (name: string) =>
      edited(name, (text) =>
        text.replace(/^(?:Passed|Failed)! {2}- Failed:/m, 'Resultado!  – Com falha:'),
      );
    expect(isHandledBy(translated('dotnet/test-pass'), 'dotnet-test')).toBe(true);
    expect(shown(translated('dotnet/test-fail'))).toContain('Com falha:     2');
  });
});

describe('what passing tests print', () => {
  const noisy = (command: string, count: number) => ({
    ...edited('bun/pass', (text) =>
      text.replace('(pass)', `${logLines(count)}warning: low stock\n(pass)`),
    ),
    command,
  });

  it.each(['npm test', 'bun run lint && bun run test'])(
    'is cut from a noisy %j, but for its warnings',
    (command) => {
      const text = shown(noisy(command, 200));
      expect(text).not.toContain('request 100 ');
      expect(text).toContain('warning: low stock');
    },
  );

  it.each([
    ['npm test', 20],
    ['bun test cart.test.js', 200],
    ['npm test -- --nocapture', 900],
  ])('stays for %s with %i lines', (command, count) => {
    expect(shown(noisy(command, count))).toContain(logLines(count));
  });
});

describe('flags', () => {
  const withCommand = (name: string, command: string) => shown({ ...fixture(name), command });

  it.each([
    ['go-test/pass-make', 'go test -v ./...', '--- PASS: TestAddsOneItem'],
    ['unittest/pass-make', 'python -m unittest -v', 'test_adds_one_item'],
    ['rspec/pass-documentation', 'bundle exec rspec --format documentation', 'adds one item'],
    ['vitest/pass', 'npm test -- --reporter verbose', 'tax.test.js'],
    ['pytest/pass', "sh -c 'pytest -xvs'", 'test_tax'],
    ['make/pass', 'make -n', '-o cart.o'],
    ['maven/fail-full-stack', 'mvn -e test', 'ParentRunner'],
  ])('%s keeps what "%s" asks for', (name, command, asked) => {
    expect(withCommand(name, command)).toContain(asked);
    expect(shown(fixture(name))).not.toContain(asked);
  });

  it.each([
    ['dotnet/build-pass', 'dotnet build -v q', 'Restored'],
    ['pytest/pass', 'docker run -v .:/app shop pytest', 'test_tax'],
    ['cargo/pass-one', 'cargo test -- --nocapture', 'Compiling'],
  ])('%s is still cut for "%s"', (name, command, noise) => {
    expect(withCommand(name, command)).not.toContain(noise);
  });
});

describe('diagnostics', () => {
  const tsc = (output: string) => shown({ command: 'tsc', exitCode: 2, output });
  const error = (n: number, why: string) => `a.ts(${n},1): error TS2322: Wrong type.\n  ${why}`;
  const why = "Type 'Item' is not assignable to type '{ price: string; count: number }'.";

  it('gives each of a few errors a line of its own', () => {
    const text = tsc(numbered(20, (n) => error(n, why)));
    expect(text.match(/^a\.ts\(\d+,1\): error TS2322/gm)).toHaveLength(20);
    expect(text.split(why)).toHaveLength(6);
  });

  it('keeps the place of each of many equal errors', () => {
    const text = tsc(numbered(400, (n) => error(n, why)));
    expect(new Set(text.match(/a\.ts\(\d+,1\)/g)).size).toBe(400);
    expect(text.match(/error TS2322/g)).toHaveLength(5);
  });

  it('never lets one explanation stand for another', () => {
    const text = tsc(numbered(18, (n) => error(n, n % 2 ? why : 'It is null.')));
    for (let n = 2; n <= 18; n += 2) expect(text).toContain(error(n, 'It is null.'));
  });

  it('keeps equal places in different folders apart', () => {
    const warning = 'util.c:1:1: warning: no newline at the end of this file [-Wnewline-eof]';
    const output = numbered(
      4,
      (n) =>
        `make[1]: Entering directory '/app/${n}'\n${numbered(5, (m) => `gcc -O2 -Wall -Wextra -c -o part${m}.o part${m}.c`)}${warning}`,
    );
    const text = shown({ command: 'make', exitCode: 0, output });
    for (let n = 1; n <= 4; n++) expect(text).toContain(`'/app/${n}'\n${warning}`);
  });

  it('keeps the last steps of a build that has not ended', () => {
    const output = numbered(90, (n) => `   Compiling crate-${n} v1.0.0`);
    const text = shown({ command: 'cargo build', exitCode: undefined, output });
    expect(text).toContain('crate-90 ');
    expect(text).not.toContain('crate-50 ');
  });

  it('names no file for a LaTeX error whose opening the host cut', () => {
    const notice = '\n... [900 characters truncated] ...\n';
    const run = edited('latex/fail', (text) =>
      text.replace(/\) \(\.\/coupon.*?(?=! Undefined)/s, notice),
    );
    expect(shown(run)).toContain('! Undefined control sequence');
    expect(shown(run)).not.toContain('./cart.tex');
  });

  it('keeps only the last pass of LaTeX, whose warnings are the true ones', () => {
    const output = fixture('latex/warnings').output + fixture('latex/pass').output;
    expect(shown({ command: 'latexmk', exitCode: 0, output })).not.toContain('undefined');
  });
});

describe('what a failing test printed stays, though it looks like a part of the report', () => {
  const printedAbove = (name: string, place: RegExp, printed: string) => {
    const run = edited(name, (text) => text.replace(place, `${printed}$&`));
    expect(run.output).toContain(printed);
    return shown(run);
  };

  it.each([
    ['vitest/fail', /discount table/, 'plan:\n\n    ✓ users 3ms\n    ✓ orders 1ms\n'],
    ['mocha/fail', /^ +1\) /m, '    ✓ users table\n'],
    ['mocha/fail-tail', /^ +\d\) /m, '    ✔ users table\n'],
    ['jest/fail-one-file', /^ +✕ /m, '  ✓ users table\n'],
    ['bun/fail', /^ *\d+ \| /m, '✓ connected to the database\n'],
    ['bun/fail-agent', /^ *\d+ \| /m, '✓ connected to the database\n'],
    ['bun/fail', /^ *\d+ \| /m, '71 | ann | 30\n72 | bob | 41\n'],
    ['node-test/fail-v20', /^ *✖ /m, '✔ connected (12ms)\n'],
    ['dart/fail', /^.*\[E\]/m, '✅ seeded\n'],
  ])('in %s', (name, place, printed) => {
    expect(printedAbove(name, place, printed)).toContain(printed);
  });

  it("and the runner's own ticks still go", () => {
    expect(printedAbove('mocha/fail', /^ +1\) /m, '    ✓ users table\n')).not.toContain('✔');
  });
});

it('keeps the command of a link that failed', () => {
  const link = 'gcc -o app a.o b.o -L/opt/acme/lib -lpthread\n';
  const output = `${numbered(9, (n) => `gcc -O2 -c ${n}.c -o ${n}.o`)}${link}/usr/bin/ld: a.o: in function \`main':
a.c:(.text.startup+0xd): undefined reference to \`cbrt'
collect2: error: ld returned 1 exit status
make: *** [Makefile:2: app] Error 1\n`;
  const text = shown({ command: 'make', exitCode: 2, output });
  expect(text).toContain(link);
  expect(text).not.toContain('9.c');
});
