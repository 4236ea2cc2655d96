import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, onTestFinished, test } from 'vitest';
import { pathOf, project, serve } from './support.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

test.skipIf(!pathOf(process.platform === 'linux' ? 'ss' : 'lsof'))(
  'port names the listener, and waits in vain for none',
  async () => {
    const { port } = await serve(() => {});
    const { kit } = project();
    const env = { PATH: process.env.PATH };
    expect((await kit(['port', String(port)], { env })).text).toContain(
      `127.0.0.1:${port} pid ${process.pid} `,
    );
    expect(await kit(['port', String(await freePort()), '--wait', '1'], { env })).toMatchObject({
      exitCode: 1,
      text: expect.stringContaining('TIMED OUT'),
    });
  },
);

/** Lets in any user but `stranger`, whom it asks for a password. It echoes a command, and runs none. */
async function sshServer() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const hostKeys = [privateKey.export({ type: 'pkcs1', format: 'pem' })];
  const server = new ssh2.Server({ hostKeys }, (client) => {
    client.on('error', () => client.end());
    client.on('authentication', (login) =>
      login.username === 'stranger' ? login.reject(['password']) : login.accept(),
    );
    client.on('session', (open) =>
      open().on('exec', (accept, _, { command }) => {
        const stream = accept();
        stream.write(`got ${command}\n`);
        if (command === 'hang') return;
        stream.exit(command === 'false' ? 3 : 0);
        stream.end();
      }),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

test.skipIf(!pathOf('ssh'))(
  'ssh runs a command, and neither prompts nor outlasts its limit',
  async () => {
    const { kit, root } = project();
    const settings = [
      'HostName 127.0.0.1',
      `Port ${await sshServer()}`,
      'PubkeyAuthentication no',
      'IdentityFile none',
      'IdentityAgent none',
      `UserKnownHostsFile ${root}/hosts`,
    ];
    const config = join(root, 'ssh');
    writeFileSync(config, settings.join('\n'));
    const ssh = (host, ...args) => kit(['ssh', host, '--config', config, ...args]);

    expect((await ssh('box', 'true')).text).toMatch(
      /Host key verification failed[\s\S]*Nothing can be typed/,
    );
    expect(
      await ssh('box', '--option', 'StrictHostKeyChecking=accept-new', '--', 'ls', '-l', '$HOME'),
    ).toEqual({ exitCode: 0, text: 'got ls -l $HOME' });
    expect(await ssh('box', 'false')).toEqual({
      exitCode: 1,
      text: 'FAILED (exit 3): ssh box\ngot false',
    });
    expect((await ssh('stranger@box', 'true')).text).toContain('Permission denied');
    expect((await ssh('box', '--timeout', '3', 'hang')).text).toMatch(/^TIMED OUT/);
  },
);

test.runIf(pathOf('python3'))("deps runs none of a Python project's own modules", async () => {
  const { kit } = project({ 'requirements.txt': 'absent\n', 'json.py': 'raise SystemExit(9)' });
  expect(await kit(['deps'])).toMatchObject({
    exitCode: 0,
    text: expect.stringContaining('absent NOT INSTALLED'),
  });
});
