import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { scratch } from './support.ts';

/** A user whose npm is set to a registry on loopback, which has that version or no tforge. */
async function userOfRegistry(latest?: string) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    const versions = { [latest]: { name: 'tforge', version: latest } };
    response.writeHead(latest ? 200 : 404, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify(latest ? { name: 'tforge', 'dist-tags': { latest }, versions } : {}),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const sandbox = scratch();
  const url = `http://127.0.0.1:${server.address().port}`;
  sandbox.write(join(sandbox.home, '.npmrc'), `registry=${url}/users/\n`);
  sandbox.write('package.json', {});
  sandbox.write('.npmrc', `registry=${url}/projects/\n`);
  const check = async (flags, options?) => {
    const args = ['doctor', '--agent', 'agents-md', '--json', ...flags];
    const { checks } = JSON.parse((await sandbox.tforge(args, options)).stdout);
    return checks.find(({ name }) => name === 'updates');
  };
  return { asked, check, server };
}

test("only --updates asks, and it asks the user's registry, not the project's", async () => {
  const { asked, check } = await userOfRegistry('100.0.0');
  expect([await check([]), asked]).toEqual([undefined, []]);
  expect(await check(['--updates'])).toMatchObject({
    status: 'warn',
    detail: expect.stringContaining(`100.0.0 is out, and this is ${manifest.version}`),
  });
  expect(asked).toEqual(['/users/tforge']);
});

test.each([manifest.version, `${manifest.version}-rc.1`])('%s is no update', async (latest) => {
  const { check } = await userOfRegistry(latest);
  expect(await check(['--updates'])).toMatchObject({ status: 'ok' });
});

test('a check that cannot be made says why', async () => {
  const { check, server } = await userOfRegistry();
  const warning = (cause) => ({ status: 'warn', detail: expect.stringContaining(cause) });
  expect(await check(['--updates'])).toMatchObject(warning('E404'));
  expect(await check(['--updates'], { env: { PATH: '' } })).toMatchObject(warning('not on PATH'));
  server.close();
  expect(await check(['--updates'])).toMatchObject(warning('ECONNREFUSED'));
});
