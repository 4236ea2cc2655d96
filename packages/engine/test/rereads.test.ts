import { claudeCode } from '@tf/transcripts';
import { expect, test } from 'vitest';
import { afterCall, defaultConfig, MAIN, memoryContext } from '../src/index.ts';

const lines = Array.from({ length: 200 }, (_, n) => `const value${n + 1} = compute('padding');`);
const numbered = lines.map((line, n) => `${n + 1}\t${line}`);
const OUTPUTS = {
  'cat a.ts': lines,
  'cat -n a.ts': numbered,
  'head -80 a.ts': lines.slice(0, 80),
  'sed -n 101,180p a.ts': lines.slice(100, 180),
};

test.each([
  ['cat a.ts', 'cat a.ts', true],
  ['cat a.ts', 'head -80 a.ts', true],
  ['cat -n a.ts', 'sed -n 101,180p a.ts', true],
  ['cat a.ts', 'cat -n a.ts', false],
  ['cat a.ts', 'sed -n 101,180p a.ts', false],
])('after %j, the agent has what %j asks for: %s', async (first, second, hasIt) => {
  const context = memoryContext('/p', defaultConfig(), { pathOf: (id) => id, save() {} });
  const outputOf = (command) => ({ text: OUTPUTS[command].join('\n'), exitCode: 0 });
  const run = (id, command, inContext?) => {
    const call = claudeCode.toToolCall(id, 'Bash', { command });
    return afterCall(context, MAIN, call, outputOf(command), inContext);
  };
  await run('1', first);
  const shown = await run('2', second, new Map([['1', outputOf(first)]]));
  expect(/unchanged since/.test(shown ?? '')).toBe(hasIt);
});
