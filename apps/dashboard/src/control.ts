// `@tf/dashboard/control`: how a command finds the running server, and speaks to it.
import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { writePrivate } from '@tf/store';
import {
  dashboardFolder,
  HOST,
  originOf,
  proofOf,
  readRecord,
  type ServerRecord,
} from './record.ts';

export { dashboardFolder, originOf, type ServerRecord };

const TIMEOUT_MS = 5000;

/** With no agent, so that a proxy in the environment never sees the token. */
function post(port: number, path: string, body: object, token = ''): Promise<string> {
  const headers = { origin: originOf(port), authorization: `Bearer ${token}` };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return new Promise((resolve, reject) => {
    request({ host: HOST, port, path, method: 'POST', headers, signal, agent: false }, (reply) =>
      reply.statusCode === 200
        ? text(reply).then(resolve, reject)
        : reject(new Error(`The dashboard answered ${reply.resume().statusCode} to ${path}.`)),
    )
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

/** This user's server, if it runs. Whatever has taken its port since is told no secret. */
export async function findServer(): Promise<ServerRecord | undefined> {
  const record = readRecord();
  if (!record) return undefined;
  const challenge = randomUUID();
  const proof = await post(record.port, '/hello', { challenge }).catch(() => undefined);
  return proof === proofOf(record.token, record.port, challenge) ? record : undefined;
}

/** A link that lets one browser in, and shows the project of a folder. */
export async function linkTo({ port, token }: ServerRecord, cwd: string): Promise<string> {
  const { ticket, folder } = JSON.parse(await post(port, '/api/ticket', { cwd }, token));
  return `${originOf(port)}/?folder=${folder}#${ticket}`;
}

/** A private page that leads to a link. Any user can read the arguments of a browser's opener. */
export function pageLeadingTo(link: string): string {
  const file = join(dashboardFolder(), 'open.html');
  const refresh = `<meta http-equiv="refresh" content="0;url=${link}">`;
  writePrivate(file, `<!doctype html>${refresh}<title>tforge</title><a href="${link}">Open</a>`);
  return file;
}

/** Says whether one was running. When it returns, the port is free. */
export async function stopServer(): Promise<boolean> {
  const server = await findServer();
  if (server) await post(server.port, '/api/stop', {}, server.token);
  return server !== undefined;
}
