import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Kit } from '../src/index.ts';

test('an edit that waits for its turn lands in the project that it was asked in', async () => {
  const top = mkdtempSync(join(tmpdir(), 'tforge-kit-'));
  vi.stubEnv('TFORGE_HOME', join(top, 'data'));
  const [asked, other] = ['asked', 'other'].map((name) => join(top, name));
  for (const folder of [asked, other]) mkdirSync(folder);
  const kit = new Kit({ cwd: asked });
  onTestFinished(() => {
    kit.close();
    rmSync(top, { recursive: true });
  });

  const reply = kit.call('kit patch', { edits: [{ file: 'new.txt', new: 'text' }] });
  kit.moveTo(other);
  await reply;
  expect([readdirSync(asked), readdirSync(other)]).toEqual([['new.txt'], []]);
});
