import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inSandbox, type Sandbox, TFORGE } from '../../harness/sandbox.ts';
import type { Measure } from '../measure.ts';
import { seeded } from './made-up.ts';

const WRITERS = 8;
const NOTES_BEFORE_KILL = 3;
const MAX_LIFE_MS = 150;
const HELLO = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'bench', version: '1' },
};

/** An MCP server that saves note after note until it is killed, so that the kill meets a write. */
async function writeUntilKilled({ env, project }: Sandbox, name: string, lifeMs: number) {
  const child = spawn(process.execPath, [TFORGE, 'mcp', '--profile', 'full'], {
    env,
    cwd: project,
  });
  const exited = once(child, 'exit');
  const send = (id: number | undefined, method: string, params?: object) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
  // The kill closes the pipe.
  child.stdin.on('error', () => {});
  const textOf = (id: number) => `${name} wrote entry ${id}`;
  const outcome = { acknowledged: [] as string[], refused: [] as string[] };
  send(0, 'initialize', HELLO);
  for await (const line of createInterface({ input: child.stdout })) {
    const { id, result } = JSON.parse(line);
    if (id === 0) send(undefined, 'notifications/initialized');
    else if (result.isError) outcome.refused.push(result.content[0].text);
    else outcome.acknowledged.push(textOf(id));
    if (id === NOTES_BEFORE_KILL) setTimeout(() => child.kill('SIGKILL'), lifeMs);
    send(id + 1, 'tools/call', {
      name: 'memory_remember',
      arguments: { text: [textOf(id + 1)] },
    });
  }
  await exited;
  return outcome;
}

function integrityOf({ env }: Sandbox): unknown {
  const folder = join(env.TFORGE_HOME ?? '', 'memory');
  const [project = ''] = readdirSync(folder);
  const database = new (createRequire(TFORGE)('better-sqlite3'))(join(folder, project, 'notes.db'));
  const verdict = database.pragma('integrity_check', { simple: true });
  database.close();
  return verdict;
}

/** Keeps eight writers at one project's notes, and kills each at a random moment. */
export async function killWriters(sandbox: Sandbox, kills: number) {
  const random = seeded(3);
  const outcomes: Awaited<ReturnType<typeof writeUntilKilled>>[] = [];
  let started = 0;
  const writer = async () => {
    while (started < kills)
      outcomes.push(await writeUntilKilled(sandbox, `w${started++}`, random() * MAX_LIFE_MS));
  };
  await Promise.all(Array.from({ length: WRITERS }, writer));
  const { notes } = JSON.parse((await sandbox.tforge(['notes', '--json'])).stdout);
  const kept = new Set(notes.map(({ text }: { text: string }) => text));
  const acknowledged = outcomes.flatMap((one) => one.acknowledged);
  return {
    acknowledged: acknowledged.length,
    lost: acknowledged.filter((text) => !kept.has(text)),
    refused: outcomes.flatMap((one) => one.refused),
    integrity: integrityOf(sandbox),
  };
}

export const durability: Measure = async () => {
  const { acknowledged, lost, refused, integrity } = await inSandbox((sandbox) =>
    killWriters(sandbox, 200),
  );
  const value = `${lost.length} of ${acknowledged} notes lost, ${refused.length} refused, integrity ${integrity}`;
  return [{ what: 'notes, 8 writers and 200 kills', value }];
};
