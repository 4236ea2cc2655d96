import { chmodSync, existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { Terminal, TFORGE } from '@tf/bench';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support.ts';

/** How each shell is started, and the line that the docs give for it. */
const SHELLS = [
  { name: 'bash', flags: ['--norc'], setup: 'eval "$(tforge completion bash)"' },
  {
    name: 'zsh',
    flags: ['-f'],
    setup: 'autoload -U compinit && compinit -u; source <(tforge completion zsh)',
  },
  { name: 'fish', flags: ['--no-config'], setup: 'tforge completion fish | source' },
  {
    name: 'pwsh',
    flags: ['-NoLogo', '-NoProfile'],
    setup: 'tforge completion powershell | Out-String | Invoke-Expression',
  },
];

const LINES = [
  ['tforge unin', 'tforge uninstall'],
  ['tforge map callee', 'tforge map callees'],
  ['tforge doctor --up', 'tforge doctor --updates'],
  ['tforge init --agent gem', 'tforge init --agent gemini'],
  ['tforge init --agent=gem', 'tforge init --agent=gemini'],
  ['tforge replay sess', 'session.jsonl'],
  ['tforge meter $(touch ran) --brea', '--breakdown'],
];

describe.each(SHELLS)('$name', ({ name, flags, setup }) => {
  const program = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));

  test.skipIf(!program)('Tab completes words and paths, and runs nothing typed', async () => {
    const sandbox = scratch();
    const bin = sandbox.write('../bin/tforge', `#!/bin/sh\nexec node '${TFORGE}' "$@"\n`);
    chmodSync(bin, 0o755);
    Object.assign(sandbox.env, {
      PATH: `${dirname(bin)}${delimiter}${sandbox.env.PATH}`,
      POWERSHELL_TELEMETRY_OPTOUT: '1',
      POWERSHELL_UPDATECHECK: 'Off',
    });
    sandbox.write('session.jsonl', '');
    const terminal = new Terminal(sandbox);
    onTestFinished(() => terminal.close());
    await terminal.start(program, ...flags);
    // What is typed before PowerShell's prompt loses its Enter.
    if (name === 'pwsh') await terminal.waitFor('PS ');
    await terminal.type(`${setup}; tforge lean --help`);
    await terminal.waitFor('Usage:');

    for (const [typed, completed] of LINES) {
      await terminal.press(typed, 'Tab');
      await terminal.waitFor(completed);
      await terminal.press('C-u');
    }
    expect(existsSync(join(sandbox.project, 'ran'))).toBe(false);
  });
});
