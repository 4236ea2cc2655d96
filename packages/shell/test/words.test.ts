import { expect, test } from 'vitest';
import { runsCommand } from '../src/index.ts';

test.each([
  ['cd docs && make html -j4', 'make html', true],
  ['npm run build:docs', 'npm run build:*', true],
  ['npx gen-types', './gen-*', true],
  ['npm run test', 'npm run build:*', false],
  ['make', 'make *', false],
  ['echo make html', 'make html', false],
  ['make html', '', false],
])('%s, for the command "%s"', (line, command, isMatch) => {
  expect(runsCommand(line, [command])).toBe(isMatch);
});
