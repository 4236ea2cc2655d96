import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ALLOW, idle, installed, runtimeFile } from '../support.ts';

const lifetimeOf = ({ raw }) => (raw.includes('"ttl":"1h"') ? '1h' : '5m');

/** The lifetime that each request asks for, on a client whose own choice is an hour. */
async function lifetimes(sandbox, env) {
  const model = await sandbox.serve({ main: idle(4) });
  await sandbox.prompt('go', [...ALLOW, '--settings', '{"promptCacheTtl":"1h"}'], { env });
  return model.requests.map(lifetimeOf);
}

test("the cache lifetime is the client's own by default, and where the user's variable sets it", async () => {
  expect(await lifetimes(await installed())).toEqual(Array(5).fill('1h'));
  const sandbox = await installed({ shortCache: true });
  expect(await lifetimes(sandbox, { CLAUDE_CODE_PROMPT_CACHE_TTL: '1h' })).toEqual(
    Array(5).fill('1h'),
  );
});

test('shortCache asks for five minutes, and goes back to the hour at the second pause', async () => {
  const sandbox = await installed({ shortCache: true });
  expect(await lifetimes(sandbox)).toEqual(Array(5).fill('5m'));

  // The engine's clock gains ten minutes whenever a command is run.
  const bridge = runtimeFile(sandbox, 'bridge.cjs');
  const clock = `{ const { now } = Date; let skew = 0; Date.now = () => now() + skew;
    const { parse } = JSON;
    JSON.parse = (text) => { if (/^{"id":\\d+,"method":"result"/.test(text)) skew += 600000; return parse(text); }; }`;
  sandbox.write(bridge, `${clock}\n${readFileSync(bridge, 'utf8')}`);
  expect(await lifetimes(sandbox)).toEqual(['5m', '5m', '1h', '1h', '1h']);
});

test('the hour is back after /tforge:off, and once the engine has died', async () => {
  const sandbox = await installed({ shortCache: true });
  const model = await sandbox.serve({});
  const session = sandbox.converse(['--settings', '{"promptCacheTtl":"1h"}']);
  for (const prompt of ['one', '/tforge:off', 'two', '/clear', 'three']) {
    session.say(prompt);
    await session.turn();
  }
  await session.end();
  expect(model.requests.map(lifetimeOf)).toEqual(['5m', '1h', '5m']);

  const bridge = runtimeFile(sandbox, 'bridge.cjs');
  const death = `{ const { parse } = JSON;
    JSON.parse = (text) => /^{"id":\\d+,"method":"result"/.test(text) ? process.exit(1) : parse(text); }`;
  sandbox.write(bridge, `${death}\n${readFileSync(bridge, 'utf8')}`);
  expect(await lifetimes(sandbox)).toEqual(['5m', '1h', '1h', '1h', '1h']);
});
