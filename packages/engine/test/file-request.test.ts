import { expect, test } from 'vitest';
import { fileRequestOf } from '../src/results/file-request.ts';

const requestOf = (command) => fileRequestOf({ kind: 'shell', command }, '/p');
const END = Number.POSITIVE_INFINITY;

test.each([
  ['cat a.ts', { path: '/p/a.ts', from: 1, to: END, isNumbered: false }],
  ['cd "s d" && cat -n a.ts', { path: '/p/s d/a.ts', isNumbered: true }],
  ["sed -n '40,80p' a.ts", { from: 40, to: 80 }],
  ["sed -n '40,$p' a.ts", { from: 40, to: END }],
  ['head -50 a.ts', { from: 1, to: 50 }],
  ['tail -n +9 a.ts', { from: 9, to: END }],
  ["nl -ba a.ts | sed -n '5,9p'", { path: '/p/a.ts', from: 5, to: 9, isNumbered: true }],
])('%s asks for a stretch of one file', (command, expected) => {
  expect(requestOf(command)).toMatchObject(expected);
});

test.each([
  'cat a.ts b.ts',
  'cat a.ts > b.ts',
  'cat a.ts | grep x',
  'cat a.ts; head -5',
  'cat $FILE',
  'cat -A a.ts',
  'tail -20 a.ts',
  "sed -n '5,9p' a.ts | head -2",
  'npm test | head -50',
])('%s does not', (command) => {
  expect(requestOf(command)).toBeUndefined();
});
