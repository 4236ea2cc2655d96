import { expect, test } from 'vitest';
import { maven } from '../src/stacks/jvm.ts';
import { node } from '../src/stacks/node.ts';
import { python } from '../src/stacks/python.ts';
import { rust } from '../src/stacks/rust.ts';

const FILTERED = ['node', '--test', '--test-name-pattern=one'];

test.each([
  ['✔ a.test.js (201.498237ms)\nℹ tests 1\nℹ pass 1\n', FILTERED, true],
  ['1..0\n# Subtest: a.test.js\nok 1 - a.test.js\n1..1\n# tests 1\n# pass 1\n', FILTERED, true],
  ['✔ one (0.9ms)\n✔ b.test.js (201.4ms)\nℹ tests 2\nℹ pass 2\n', FILTERED, false],
  ['✔ a.test.js (201.498237ms)\nℹ tests 1\nℹ pass 1\n', ['node', '--test'], false],
])(
  'a file that Node 24 passes with no matching test is no pass: %#',
  (output, command, isEmpty) => {
    expect(node.ranNothing(output, command)).toBe(isEmpty);
  },
);

test.each([
  [2, true],
  [1, false],
])('a run of 2 tests with %i skipped ran nothing: %s', (skipped, isEmpty) => {
  const surefire = `[WARNING] Tests run: 2, Failures: 0, Errors: 0, Skipped: ${skipped}\n`;
  expect(maven.ranNothing(surefire, [])).toBe(isEmpty);
  expect(python.ranNothing(`Ran 2 tests in 0.000s\n\nOK (skipped=${skipped})\n`, [])).toBe(isEmpty);
});

test('rustfmt is kept to the files that it is given', () => {
  const [{ command }] = rust.format({ lineage: [] }, ['src/lib.rs'], false);
  expect(command.slice(-2)).toEqual(['--config=skip_children=true', 'src/lib.rs']);
});
