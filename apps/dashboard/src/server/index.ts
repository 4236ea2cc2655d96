// `@tf/dashboard/server`: the HTTP server. It does no work itself, so it always answers.
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { makePrivateFolder, writePrivate } from '@tf/store';
import { findServer } from '../control.ts';
import { dashboardFolder, HOST, readRecord, recordFile, type ServerRecord } from '../record.ts';
import { type AppOptions, createApp } from './app.ts';
import { newSecret } from './tickets.ts';

const PORTS_TRIED = 100;
const LAST_PORT = 65_535;
const LOOK_EVERY_MS = 60_000;
/** Time for the answer to a `stop` to leave. */
const FAREWELL_MS = 100;

export interface ServerOptions extends Pick<AppOptions, 'cwd' | 'assets' | 'worker'> {
  /** The first to try. Zero is any that is free. */
  port: number;
  build: string;
  /** Zero is for ever. */
  idleHours: number;
}

async function listen(first: number): Promise<Server> {
  const last = Math.min(first + PORTS_TRIED - 1, LAST_PORT);
  for (let port = first; port <= last; port++) {
    const server = createServer().listen(port, HOST);
    try {
      await once(server, 'listening');
      return server;
    } catch (error) {
      // Windows refuses its reserved ranges with EACCES.
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    }
  }
  throw new Error(`No port from ${first} to ${last} is free. Name another with --port.`);
}

/** Makes this the user's one server, unless another that started with it got there first. */
async function claim(record: ServerRecord): Promise<boolean> {
  makePrivateFolder(dashboardFolder());
  try {
    writeFileSync(recordFile(), JSON.stringify(record), { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (await findServer()) return false;
    writePrivate(recordFile(), JSON.stringify(record));
  }
  return true;
}

/** Serves until it is stopped, and then ends the process. It returns once a server is listening. */
export async function serve(options: ServerOptions): Promise<void> {
  const server = await listen(options.port);
  const { port } = server.address() as AddressInfo;
  const token = newSecret();
  const isOnRecord = () => readRecord()?.token === token;
  let usedAt = Date.now();

  function onStop(): void {
    server.close();
    if (isOnRecord()) rmSync(recordFile(), { force: true });
    setTimeout(() => process.exit(), FAREWELL_MS);
  }
  const onUse = () => {
    usedAt = Date.now();
  };
  const app = createApp({ ...options, port, token, onUse, onStop });
  server.on('request', getRequestListener(app.fetch));
  if (
    !(await claim({
      pid: process.pid,
      port,
      firstPort: options.port,
      token,
      build: options.build,
    }))
  )
    return void server.close();

  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, onStop);
  // Without its record, nobody could get in or stop it.
  setInterval(() => {
    const isIdle = options.idleHours > 0 && Date.now() - usedAt > options.idleHours * 3_600_000;
    if (isIdle || !isOnRecord()) onStop();
  }, LOOK_EVERY_MS);
}
