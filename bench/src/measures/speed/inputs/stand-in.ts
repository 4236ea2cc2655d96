import { chmodSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Sandbox } from '../../../harness/sandbox.ts';

/** The environment in which some shell scripts take the place of the programs of their names. */
export function standIns(sandbox: Sandbox, folder: string, scripts: Record<string, string>) {
  const files = Object.entries(scripts).map(([name, script]) =>
    sandbox.write(join(sandbox.root, folder, name), `#!/bin/sh\n${script}\n`),
  );
  for (const file of files) chmodSync(file, 0o755);
  return { PATH: `${dirname(files[0] ?? '')}${delimiter}${sandbox.env.PATH}` };
}

export const CLAUDE_SAYS_DONE = `echo '{"type":"result","subtype":"success","is_error":false,"result":"done","num_turns":1,"total_cost_usd":0}'`;
