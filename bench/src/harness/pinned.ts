import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/hosts', import.meta.url));

/** Installs some npm packages unless they are there already, and returns their `node_modules`. */
export async function installPinned(...packages: string[]): Promise<string> {
  const folder = join(CACHE, packages.join().replace(/^@/, '').replace(/\W+/g, '-'));
  if (!existsSync(folder)) {
    mkdirSync(CACHE, { recursive: true });
    const draft = mkdtempSync(join(CACHE, 'draft-'));
    try {
      const flags = ['--prefix', draft, '--ignore-scripts', '--no-audit'];
      await execa('npm', ['install', ...flags, ...packages]);
      // Another test file may have got there first.
      if (!existsSync(folder)) renameSync(draft, folder);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  return join(folder, 'node_modules');
}
