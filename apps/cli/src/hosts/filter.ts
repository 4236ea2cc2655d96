import { join } from 'node:path';
import { runFilter } from '@tf/codex';

runFilter(process.argv[2] ?? '', __dirname, () => {
  const { filterEngine }: typeof import('./runtime.ts') = require(join(__dirname, 'hosts.cjs'));
  return filterEngine;
});
