import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Sandbox, startDashboard } from '@tf/bench';
import { onTestFinished } from 'vitest';

export const MARKUP = '<img src=x onerror=alert(1)>';
export const SECRET = `ghp_${'aB3dE6'.repeat(6)}`;

/** `fetch` would not let a test choose the Host header, or send a path as it is. */
export function http(port, path, { method = 'GET', headers = {}, body = undefined } = {}) {
  return new Promise<{ status; headers; text }>((resolve, reject) =>
    request({ host: '127.0.0.1', port, path, method, headers, agent: false }, async (reply) =>
      resolve({ status: reply.statusCode, headers: reply.headers, text: await text(reply) }),
    )
      .on('error', reject)
      .end(typeof body === 'object' ? JSON.stringify(body) : body),
  );
}

export async function redeem(url) {
  const { port, origin, hash } = new URL(url);
  const body = { ticket: hash.slice(1) };
  return JSON.parse(
    (await http(port, '/login', { method: 'POST', headers: { origin }, body })).text,
  ).token;
}

/** A client of a sandbox's dashboard, let in as a browser is. */
export async function connect(sandbox, started?) {
  const dashboard = started ?? (await startDashboard(sandbox));
  const { port, origin, url } = dashboard;
  const token = await redeem(url);
  const headers = { authorization: `Bearer ${token}`, origin };
  const json = async (reply) => JSON.parse((await reply).text);
  return {
    ...dashboard,
    token,
    headers,
    get: (name, input = {}) =>
      json(http(port, `/api/${name}?${new URLSearchParams(input)}`, { headers })),
    post: (name, body) => json(http(port, `/api/${name}`, { method: 'POST', headers, body })),
  };
}

export type Client = Awaited<ReturnType<typeof connect>>;

export async function clearAway(sandbox) {
  await sandbox.tforge(['ui', '--stop']);
  sandbox.dispose();
}

/** A sandbox whose dashboard is stopped when the test ends. */
export function scratch() {
  const sandbox = new Sandbox();
  onTestFinished(() => clearAway(sandbox));
  return sandbox;
}

export const printed = async (sandbox, ...args) =>
  JSON.parse((await sandbox.tforge([...args, '--json'])).stdout);
