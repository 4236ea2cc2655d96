import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Sandbox, startDashboard } from '@tf/bench';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { runtimeFile } from '../support.ts';
import { type Client, clearAway, connect, http, printed, redeem, scratch } from './support.ts';

const recordOf = (sandbox) => join(sandbox.env.TFORGE_HOME, 'dashboard', 'server.json');

/** Another program's server, which notes all that it is sent. */
async function stranger() {
  const heard = [];
  const server = createServer((request, reply) => {
    heard.push(JSON.stringify(request.headers));
    request.on('data', (data) => heard.push(String(data))).on('end', () => reply.end('{}'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { port: server.address().port, heard };
}

describe('a running server', () => {
  const sandbox = new Sandbox();
  let ui: Client;
  beforeAll(async () => {
    ui = await connect(sandbox);
  });
  afterAll(() => clearAway(sandbox));
  const status = async (path, options?) => (await http(ui.port, path, options)).status;

  test('serves the app at every view, under a strict policy', async () => {
    for (const path of ['/', '/sessions/abc', '/settings']) {
      const { text, headers } = await http(ui.port, path);
      expect(text).toContain('/assets/app.js');
      expect(text).not.toContain(ui.token);
      expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|https?:/);
    }
    expect((await http(ui.port, '/assets/app.js')).headers['content-type']).toContain('javascript');
  });

  test('serves no file by its path', async () => {
    for (const path of ['/assets/../cli.cjs', '/assets/..%2fcli.cjs', '/cli.cjs', '/assets/'])
      expect(await status(path), path).toBe(404);
    const { headers } = ui;
    expect(await status('/api/outline?file=../secret.txt', { headers })).toBe(400);
    expect(
      await status(`/api/codeGraph?folder=${encodeURIComponent(sandbox.home)}`, { headers }),
    ).toBe(404);
  });

  test('needs the token for all of its API', async () => {
    for (const name of ['overview', 'folders', 'notes', 'overview/progress']) {
      expect(await status(`/api/${name}`)).toBe(401);
      expect(
        await status(`/api/${name}`, { headers: { authorization: `Bearer ${ui.token}x` } }),
      ).toBe(401);
    }
    for (const name of ['stop', 'ticket', 'saveSetting'])
      expect(
        await status(`/api/${name}`, { method: 'POST', headers: { origin: ui.origin }, body: {} }),
      ).toBe(401);
    expect(await status('/api/overview', { headers: ui.headers })).toBe(200);
  });

  test('answers no other host name', async () => {
    const { authorization } = ui.headers;
    for (const host of [`rebound.test:${ui.port}`, '127.0.0.1', `127.0.0.1.test:${ui.port}`])
      for (const path of ['/', '/api/overview'])
        expect(await status(path, { headers: { host, authorization } })).toBe(403);
    expect(await status('/', { headers: { host: `localhost:${ui.port}` } })).toBe(200);
  });

  test('takes a write only from its own origin', async () => {
    const { authorization } = ui.headers;
    const write = (more) =>
      status('/api/saveSetting', {
        method: 'POST',
        headers: { authorization, ...more },
        body: { key: 'rules', value: false },
      });
    for (const more of [
      {},
      { origin: 'null' },
      { origin: 'http://other.test' },
      { origin: 'http://127.0.0.1:1' },
    ])
      expect(await write(more)).toBe(403);
    expect(existsSync(join(sandbox.env.TFORGE_HOME, 'config.json'))).toBe(false);
    expect(await write({ origin: ui.origin })).toBe(200);
  });

  test('names the fault in a bad request', async () => {
    expect((await ui.post('saveNote', '{')).error).toBe('The body must be a JSON object.');
    expect((await ui.post('forgetNote', { id: 'one' })).error).toContain('"id" is wrong');
    expect((await ui.get('overview', { until: '2026-02-30' })).error).toContain('"until" is wrong');
    expect((await ui.get('session', { id: 'ffff' })).error).toContain(
      'No session starts with "ffff"',
    );
    const headers = { ...ui.headers, 'content-length': 1e9 };
    expect(await status('/api/saveNote', { method: 'POST', headers })).toBe(413);
  });

  test('lets a link in once, and is shared by the next `ui`', async () => {
    expect(ui.url).not.toContain(ui.token);
    expect(await redeem(ui.url)).toBeUndefined();
    const next = await startDashboard(sandbox);
    expect(next.pid).toBe(ui.pid);
    expect(await redeem(next.url)).toBe(ui.token);
  });

  test.runIf(process.platform === 'linux')('keeps its secrets from other users', async () => {
    const argv = join(sandbox.root, 'argv');
    const opener = sandbox.write('bin/xdg-open', `#!/bin/sh\nprintf %s "$*" > "${argv}"\n`);
    chmodSync(opener, 0o755);
    await sandbox.tforge(['ui'], {
      env: { PATH: join(opener, '..') + delimiter + sandbox.env.PATH },
    });
    const page = await vi.waitFor(() => fileURLToPath(readFileSync(argv, 'utf8')), 20_000);
    expect(page).toBe(join(recordOf(sandbox), '..', 'open.html'));
    expect(await redeem(/href="(.+?)"/.exec(readFileSync(page, 'utf8'))[1])).toBe(ui.token);
    for (const file of [page, recordOf(sandbox)]) expect(statSync(file).mode & 0o077).toBe(0);
    expect(readFileSync(`/proc/${ui.pid}/cmdline`, 'utf8')).not.toContain(ui.token);
    const port = ui.port.toString(16).toUpperCase().padStart(4, '0');
    const listening = readFileSync('/proc/net/tcp', 'utf8').match(
      new RegExp(`\\w+(?=:${port} 00000000:0000 0A)`, 'g'),
    );
    expect(listening).toEqual(['0100007F']);
  });
});

test('takes the next free port, tells the last one nothing, and stops', async () => {
  const sandbox = scratch();
  const { port, heard } = await stranger();
  sandbox.write(recordOf(sandbox), { pid: process.pid, port, token: 'old-token', build: '0' });
  const ui = await connect(sandbox, await printed(sandbox, 'ui', '--port', String(port)));
  expect(ui.port).toBeGreaterThan(port);
  expect(heard.join()).toContain('challenge');
  expect(heard.join()).not.toContain('old-token');
  expect((await printed(sandbox, 'ui', '--port', String(port))).pid).toBe(ui.pid);

  expect(await printed(sandbox, 'ui', '--stop')).toEqual({ stopped: true });
  await expect(http(ui.port, '/')).rejects.toThrow('ECONNREFUSED');
  expect(existsSync(recordOf(sandbox))).toBe(false);
  expect((await sandbox.tforge(['ui', '--stop'])).stdout).toBe('The dashboard is not running.');
  expect((await sandbox.tforge(['ui', '--port', '70000'])).stderr).toContain('up to 65535');
});

test('runs from the installed copy, and is stopped by uninstall', async () => {
  const sandbox = await scratch().install();
  const run = await sandbox.run(process.execPath, [
    runtimeFile(sandbox, 'cli.cjs'),
    'ui',
    '--port',
    '0',
    '--json',
  ]);
  const ui = await connect(sandbox, JSON.parse(run.stdout));
  sandbox.write('a.py', 'def one():\n    pass\n');
  expect((await ui.get('codeGraph')).files).toMatchObject([{ file: 'a.py', language: 'python' }]);
  await sandbox.tforge(['uninstall', '--yes']);
  await expect(http(ui.port, '/')).rejects.toThrow('ECONNREFUSED');
});
