import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { defaultConfig } from '../src/index.ts';
import { endTurn, placeOf } from '../src/memory/index.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: vi.fn() }));

function session() {
  const cwd = mkdtempSync(join(tmpdir(), 'tforge-turn-'));
  vi.stubEnv('TFORGE_HOME', join(cwd, 'data'));
  setTimeout.mockReset();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const transcriptPath = join(cwd, 'a.jsonl');
  return { id: 'a', cwd, config: defaultConfig(), transcriptPath, ledger() {} };
}

test('a log that never appears is waited for in one turn only', async () => {
  const live = session();
  await endTurn(live, 'Done.');
  expect(setTimeout).toHaveBeenCalled();
  setTimeout.mockClear();
  await endTurn(live, 'Done again.');
  expect(setTimeout).not.toHaveBeenCalled();
});

test('a log that is written late gives a brief, and ends the wait', async () => {
  const live = session();
  const prompt = {
    type: 'user',
    uuid: 'u',
    sessionId: 'a',
    cwd: live.cwd,
    timestamp: new Date().toISOString(),
    message: { role: 'user', content: 'Rename the cart module' },
  };
  setTimeout.mockImplementation(() =>
    writeFileSync(live.transcriptPath, `${JSON.stringify(prompt)}\n`),
  );
  await endTurn(live, 'Done.');
  expect(setTimeout).toHaveBeenCalledOnce();
  expect(placeOf(live.cwd).briefs.get('a').goal).toBe('Rename the cart module');
});
