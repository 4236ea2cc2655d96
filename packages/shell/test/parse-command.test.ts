import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_COMMAND_LENGTH, MAX_OPENERS, parseCommand } from '../src/index.ts';

const programs = (line: string) => parseCommand(line)?.map((segment) => segment.program);

describe('segments', () => {
  it('describes each side of a pipe', () => {
    expect(parseCommand(`npm test -- -t "a b" 2>&1 | tail -80 > 'o u.txt'`)).toEqual([
      {
        program: 'npm',
        args: ['test', '--', '-t', 'a b'],
        piped: true,
        readsPipe: false,
        writes: [],
        heredocs: [],
      },
      {
        program: 'tail',
        args: ['-80'],
        piped: false,
        readsPipe: true,
        writes: ['o u.txt'],
        heredocs: [],
      },
    ]);
  });

  it.each([
    ['a && b || c; d & e\nf', 'a b c d e f'],
    ['(a; { b; }) | c', 'a b c'],
    ['for f in $(a); do b; done; while c; do d; done', 'a b c d'],
    ['if a; then b; elif c; then d; else e; fi', 'a b c d e'],
    ['case x in x) a;; *) b;; esac', 'a b'],
    ['a "$(b `c`)" <(d); X=$(e)', 'a b c d e'],
    ['echo "a && b | c" # ; d', 'echo'],
    ['! time a', 'a'],
  ])('finds the commands of %j in order', (line, expected) => {
    expect(programs(line)).toEqual(expected.split(' '));
  });

  it.each(['', '# note', 'X=1'])('finds no command in %j', (line) => {
    expect(parseCommand(line)).toEqual([]);
  });
});

describe('wrappers', () => {
  it.each([
    ['CI=1 ./node_modules/.bin/vitest run', 'vitest run'],
    ['env -u X A=1 timeout -k 5 60s nice -n 5 cargo test', 'cargo test'],
    ['sudo -u root /usr/bin/time -f %e make', 'make'],
    ['npx -y vitest@4 run', 'vitest run'],
    ['npx -p typescript tsc -p .', 'tsc -p .'],
    ['npx @biomejs/biome@2 check', 'biome check'],
    ['npm exec -- jest -i', 'jest -i'],
    ['pnpm --filter web exec tsc', 'tsc'],
    ['pnpm dlx jest', 'jest'],
    ['bunx --bun vitest', 'vitest'],
    ['uv run --with rich python3.12 -X dev -m pytest -m slow', 'pytest -m slow'],
    ['poetry run pytest', 'pytest'],
    [String.raw`'C:\Python\python.exe' -m pytest`, 'pytest'],
  ])('sees through %j', (line, expected) => {
    const [program, ...args] = expected.split(' ');
    expect(parseCommand(line)).toMatchObject([{ program, args }]);
  });

  it.each([
    'env',
    'timeout 5',
    'command -v cat',
    'pnpm run exec',
    'uv pip list',
    'python script.py -m fast',
    'python - -m fast',
    'npx -c tsc',
  ])('leaves %j as it is', (line) => {
    const [program, ...args] = line.split(' ');
    expect(parseCommand(line)).toMatchObject([{ program, args }]);
  });
});

describe('streams', () => {
  it.each([
    ['a > x', ['x']],
    ['a 1>> x 2> y', ['x']],
    ['a &> x', ['x']],
    ['a >& x', ['x']],
    ['>| x a', ['x']],
    ['a >/dev/null 2>&1', ['/dev/null']],
    ['a >&2', []],
    ['a > /dev/stderr', []],
    ['a < x', []],
    ['{ a; } > x', ['x']],
  ])('finds what %j writes', (line, writes) => {
    expect(parseCommand(line)).toMatchObject([{ writes }]);
  });

  it('gives a group its streams, except where an inner pipe takes over', () => {
    expect(parseCommand('a | (b; c | d) > x')).toMatchObject([
      { piped: true, readsPipe: false, writes: [] },
      { piped: false, readsPipe: true, writes: ['x'] },
      { piped: true, readsPipe: true, writes: [] },
      { piped: false, readsPipe: true, writes: ['x'] },
    ]);
  });

  it('lets a redirect override a pipe', () => {
    expect(parseCommand('a > x | b < y')).toMatchObject([{ piped: false }, { readsPipe: false }]);
  });

  it('treats substitutions as pipes', () => {
    expect(parseCommand('a $(b) > >(c)')).toMatchObject([
      { program: 'a', piped: true, writes: [] },
      { program: 'b', piped: true },
      { program: 'c', piped: false, readsPipe: true },
    ]);
  });

  it('keeps a here-document as text', () => {
    expect(parseCommand("cat > x <<'END'\nrm $(y) | z\nEND\nls")).toMatchObject([
      { program: 'cat', writes: ['x'], heredocs: ['rm $(y) | z\n'] },
      { program: 'ls', heredocs: [] },
    ]);
  });
});

describe('bad input', () => {
  it.each(['echo "a', 'a &&', '(a', 'if a; then b', 'a $(b |)'])('refuses %j', (line) => {
    expect(parseCommand(line)).toBeUndefined();
  });

  it('refuses lines past its limits', () => {
    const nested = (depth: number) => `${'a $('.repeat(depth)}b${')'.repeat(depth)}`;
    expect(parseCommand('a'.repeat(MAX_COMMAND_LENGTH))).toHaveLength(1);
    expect(parseCommand('a'.repeat(MAX_COMMAND_LENGTH + 1))).toBeUndefined();
    expect(parseCommand('a $(b);'.repeat(MAX_OPENERS))).toHaveLength(2 * MAX_OPENERS);
    expect(parseCommand('a $(b);'.repeat(MAX_OPENERS + 1))).toBeUndefined();
    expect(parseCommand(nested(10))).toHaveLength(11);
    expect(parseCommand(nested(40))).toBeUndefined();
    expect(parseCommand(nested(5000))).toBeUndefined();
  });

  it('never throws', () => {
    const unit = fc.constantFrom(...'a "\'`\\|&;()<>{}$#=\n', '<<', '$(', 'env ', 'if ', 'do ');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30 }), (line) => {
        expect(() => parseCommand(line)).not.toThrow();
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('gives back any single-quoted words', () => {
    const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;
    fc.assert(
      fc.property(fc.array(fc.string()), (args) => {
        expect(parseCommand(`a ${args.map(quote).join(' ')}`)).toMatchObject([{ args }]);
      }),
      { seed: 1 },
    );
  });
});
