import { expect, test } from 'vitest';
import { node } from '../src/stacks/node.ts';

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
