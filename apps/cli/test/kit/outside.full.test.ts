import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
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

test.skipIf(!pathOf('sshd'))(
  'ssh runs a command, and neither prompts nor outlasts its limit',
  async () => {
    const sandbox = project();
    const [key, stranger] = ['key', 'stranger'].map((name) => join(sandbox.root, name));
    for (const file of [key, stranger])
      await sandbox.run('ssh-keygen', ['-t', 'ed25519', '-N', '', '-f', file]);
    const port = await freePort();
    const settings = `ListenAddress 127.0.0.1:${port}\nHostKey ${key}\nAuthorizedKeysFile ${key}.pub\nStrictModes no\nPidFile none\nPermitUserRC no\nSetEnv HOME=${sandbox.root}\n`;
    const server = spawn(pathOf('sshd'), ['-D', '-e', '-f', sandbox.write('sshd', settings)]);
    onTestFinished(() => void server.kill());
    await once(server.stderr, 'data');
    const config = sandbox.write(
      'ssh',
      `Host box\nHostName 127.0.0.1\nPort ${port}\nIdentitiesOnly yes\nIdentityAgent none\nUserKnownHostsFile ${sandbox.root}/hosts\n`,
    );
    const ssh = (identity, ...args) =>
      sandbox.kit([
        'ssh',
        'box',
        '--config',
        config,
        '--option',
        `IdentityFile=${identity}`,
        ...args,
      ]);

    expect((await ssh(key, '--', 'true')).text).toMatch(
      /Host key verification failed[\s\S]*Nothing can be typed/,
    );
    expect(
      await ssh(key, '--option', 'StrictHostKeyChecking=accept-new', '--', 'echo $((6 * 7)); cat'),
    ).toEqual({ exitCode: 0, text: '42' });
    expect((await ssh(stranger, '--', 'true')).text).toContain('Permission denied');
    expect((await ssh(key, '--timeout', '1', '--', 'sleep 3')).text).toContain('TIMED OUT');
  },
);
