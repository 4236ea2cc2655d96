import { expect, test } from 'vitest';
import { shownCommand } from '../../src/audit/docker/command.ts';

test.each([
  ['login admin swordfish', 'login …'],
  ['npm run start', 'npm run start'],
  ['python -m shop.main', 'python -m shop.main'],
])('%s is shown as %s', (command, shown) => {
  expect(shownCommand(command)).toBe(shown);
});
