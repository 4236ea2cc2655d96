import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

// One run of tsc declares every library. A run for each would parse the same types two dozen times.
const EMITTED = 'node_modules/.cache/types';

for (const group of ['adapters', 'packages']) {
  for (const name of readdirSync(group)) {
    cpSync(join(EMITTED, group, name, 'src'), join(group, name, 'dist'), { recursive: true });
  }
}
