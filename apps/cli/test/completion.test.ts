import { expect, test } from 'vitest';
import { scratch } from './support.ts';

const FILES = ':0';
const NO_FILES = ':4';

test.each([
  ['doc', ['doctor', NO_FILES]],
  ['doctor --u', ['--updates', NO_FILES]],
  ['init --yes --agent co', ['codex', NO_FILES]],
  ['init --agent=ge', ['gemini', NO_FILES]],
  ['init --agent codex --dry', ['--dry-run', NO_FILES]],
  ['terse ', ['full', 'lite', 'off', NO_FILES]],
  ['terse full ', [NO_FILES]],
  ['map callee', ['callees', NO_FILES]],
  ['config set --p', ['--project', NO_FILES]],
  ['notes --ta', ['--tag', NO_FILES]],
  ['completion ', ['bash', 'zsh', 'fish', 'powershell', NO_FILES]],
  ['replay one two ', [FILES]],
  ['exec -- ls --', [FILES]],
  ['nonsense ', [NO_FILES]],
])('after "tforge %s"', async (line, expected) => {
  const { stdout } = await scratch().tforge(['completion', 'complete', '--', ...line.split(' ')]);
  const words = stdout.split('\n').map((row) => row.split('\t')[0]);
  expect(words.toSorted()).toEqual(expected.toSorted());
});
