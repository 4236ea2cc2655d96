import { join } from 'node:path';
import { runFilter } from '@tf/codex';
import { requireCached } from '@tf/store/code-cache';

runFilter(process.argv[2] ?? '', __dirname, () => {
  const file = join(__dirname, 'hosts.cjs');
  return requireCached<typeof import('./runtime.ts')>(file, 'filter').filterEngine;
});
