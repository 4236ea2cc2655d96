import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Check, ledgerFolder, readLedger } from '@tf/engine';
import { writePrivate } from '@tf/store';
import { execa } from 'execa';
import { installFolder } from '../install/plans.ts';

const FILES = 12;
const PADDED_FILES = 2;
const PADDING = 'This line is padding, to give the prune something to remove.\n'.repeat(140);

/** Each file names the next, so the model needs a request for each. Returns the first one's path. */
function writeChain(folder: string): string {
  let next = '';
  for (let index = FILES - 1; index >= 0; index--) {
    const file = join(folder, `${randomUUID().slice(0, 8)}.txt`);
    const pointer = next ? `Next file: ${next}` : 'This is the last file.';
    writePrivate(file, `${index < PADDED_FILES ? PADDING : ''}${pointer}\n`);
    next = file;
  }
  return next;
}

/** Runs a dozen small requests in a scratch folder, with settings that prune at the first chance. */
export async function checkLive(): Promise<Check> {
  const result = (status: Check['status'], detail: string): Check => ({
    name: 'live prune',
    status,
    detail,
  });
  const folder = mkdtempSync(join(tmpdir(), 'tforge-live-'));
  try {
    const home = join(folder, 'tforge');
    const prune = { patience: 0, paybackRequests: 10_000, minContextTokens: 0 };
    writePrivate(join(home, 'config.json'), JSON.stringify({ prune }));
    const prompt = `Read ${writeChain(folder)}, then each file that it leads to, one at a time. Then say "done".`;
    const flags = [
      '--plugin-dir',
      join(installFolder(), 'tforge'),
      '--tools',
      'Read',
      '--strict-mcp-config',
    ];
    const limits = ['--permission-mode', 'dontAsk', '--max-turns', String(FILES * 2)];
    const run = await execa('claude', ['-p', ...flags, ...limits], {
      input: prompt,
      cwd: folder,
      env: { TFORGE_HOME: home, TFORGE: undefined },
      reject: false,
      timeout: 300_000,
    });
    const events = new Set(readLedger(2, ledgerFolder(home)).map(({ type }) => type));
    if (events.has('rejected')) {
      return result(
        'fail',
        'the API refused a pruned conversation. Run `tforge config set prune.enabled false`',
      );
    }
    if (events.has('accepted')) return result('ok', 'the API accepted a pruned conversation');
    if (!run.failed)
      return result('fail', 'the session ran, but no prune was made; see the checks above');
    return result(
      'fail',
      `\`claude\` failed: ${(run.stdout || run.stderr || run.shortMessage)?.split('\n', 1)[0]}`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
