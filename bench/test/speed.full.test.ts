import { expect, test } from 'vitest';
import { inSandbox } from '../src/index.ts';
import { casesIn, withoutCase } from '../src/measures/speed/index.ts';
import { inventory } from '../src/measures/speed/inventory.ts';
import { openWorld } from '../src/measures/speed/world.ts';

test('every command, hook and MCP tool has a case', async () => {
  const all = await inventory();
  const some = ['config get', 'kit jx', 'hook gemini AfterTool', 'hook opencode event', 'mcp map'];
  expect(all).toEqual(expect.arrayContaining([...some, 'bridge result']));
  const cases = await inSandbox((sandbox) => casesIn(openWorld(sandbox, { size: 'small' })));
  const names = cases.map(({ name }) => name);
  expect(withoutCase(all, names)).toEqual([]);
});
