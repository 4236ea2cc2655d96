import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writePrivate } from '../src/index.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof import('node:fs')>();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

test('on Windows, a write waits for a reader that has the file open', () => {
  const folder = mkdtempSync(join(tmpdir(), 'store-'));
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => {
    platform.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const refuse = () => {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  };
  vi.mocked(renameSync).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  writePrivate(join(folder, 'state.json'), '{}');
  expect(readFileSync(join(folder, 'state.json'), 'utf8')).toBe('{}');
});
