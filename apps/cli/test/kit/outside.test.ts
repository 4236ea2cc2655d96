import { text as bodyOf } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { project, serve } from './support.ts';

test('http sends a body, picks from the reply, hides cookies, and fails on an error or on silence', async () => {
  const { url } = await serve(async (request, response) => {
    if (request.url === '/slow') return;
    response.writeHead(request.url === '/gone' ? 404 : 200, {
      'content-type': 'application/json',
      'set-cookie': 'id=abc123; Path=/',
    });
    response.end(
      JSON.stringify({
        method: request.method,
        type: request.headers['content-type'],
        body: await bodyOf(request),
      }),
    );
  });
  const { kit } = project();
  const posted = await kit([
    'http',
    url,
    '--body',
    '{"a":1}',
    '--path',
    '.method',
    '--path',
    '.type',
    '--headers',
  ]);
  expect(posted.text).toMatch(
    /^200 OK[\s\S]*set-cookie: id=\[redacted\]; Path=\/\n[\s\S]*\.method: POST\n\.type: application\/json$/,
  );
  expect(await kit(['http', `${url}/gone`])).toMatchObject({
    exitCode: 1,
    text: expect.stringMatching(/^404 Not Found/),
  });
  expect(await kit(['http', `${url}/slow`, '--timeout', '1'])).toMatchObject({
    exitCode: 1,
    text: expect.stringContaining('TIMED OUT'),
  });
});

test("web gives a long page's outline, and one section with its code", async () => {
  const filler = `<p>${'Words to fill the page. '.repeat(400)}</p>`;
  const html = `<title>Guide</title><nav>Menu</nav><main><h1>Guide</h1>${filler}<h2 id="setup">Install<a href="#setup">#</a></h2>
    <p>Set <code>max_size</code> &amp; <a href="/go">go</a>.</p><pre><code># a comment\nrun  it</code></pre><h3>Linux</h3><p>Café</p><h2>Use</h2>${filler}</main>`;
  const { url } = await serve((_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html; charset=iso-8859-1' })
      .end(Buffer.from(html, 'latin1')),
  );
  const { kit } = project();
  expect((await kit(['web', url])).text).toMatch(
    /^Guide: sections.*\n1 # Guide \(\d+\)\n2 ## Install \(\d+\)\n3 ### Linux \(\d+\)\n4 ## Use/,
  );
  const section =
    '## Install\nSet `max_size` & go.\n```\n# a comment\nrun  it\n```\n### Linux\nCafé';
  expect((await kit(['web', url, 'install'])).text).toBe(section);
  expect((await kit(['web', `${url}#setup`])).text).toBe(section);
});

async function echo(request, response) {
  const { method, headers } = request;
  response.end(JSON.stringify({ method, headers, body: await bodyOf(request) }));
}

test("http keeps the caller's headers and body from another server", async () => {
  const other = await serve(echo);
  const { url } = await serve((request, response) => {
    const [, status, place] = request.url.split('/');
    if (status === 'echo') return echo(request, response);
    response.writeHead(Number(status), { location: place ? other.url : '/echo' }).end();
  });
  const { kit } = project();
  const ask = async (path, ...words) =>
    (await kit(['http', url + path, '--header', 'X-Api-Key: k3y', ...words])).text;
  expect(await ask('/307', '--body', 'a=1')).toMatch(/"POST".*k3y.*"a=1"/);
  const away = await ask('/302/away', '--body', 'a=1');
  expect(away).toMatch(/redirected to.*\n.*"GET"/);
  expect(away).not.toMatch(/k3y|a=1/);
  expect(await ask('/307/away', '--body', 'a=1')).toMatch(/^307 .*\nlocation: http\S+$/);
});

test('http sends a Host header, a password in the address, and the body of a GET', async () => {
  const { url } = await serve(echo);
  const { text } = await project().kit([
    ...['http', url.replace('//', '//ann:pw@'), '--header', 'Host: app.test'],
    ...['--method', 'get', '--body', 'q'],
  ]);
  expect(JSON.parse(text.split('\n')[1])).toMatchObject({
    method: 'GET',
    headers: { host: 'app.test', authorization: `Basic ${btoa('ann:pw')}` },
    body: 'q',
  });
});

test('http shows a reply that is packed, has an unknown charset, or is not the JSON asked for', async () => {
  const headers = { 'content-type': 'text/plain; charset=none', 'content-encoding': 'gzip' };
  const { url } = await serve((_, response) =>
    response.writeHead(201, headers).end(gzipSync('order 7 made')),
  );
  expect(await project().kit(['http', url, '--body', 'a=1', '--path', '.id'])).toMatchObject({
    exitCode: 1,
    text: expect.stringMatching(/^201 Created.*\n.*not JSON.*\norder 7 made$/),
  });
});

test('web keeps code as it is, and tells similar headings apart', async () => {
  const code = '# a comment\ntype A =\n    | 1\n\n```\n# in\n```';
  const pages = {
    '/': `<h1>Guide</h1><pre><span>${code}</span></pre><h2>🚀</h2><p>2<sup>10</sup></p><h2>C</h2><p>plain</p><h2>C++</h2><p>plus</p>`,
    '/a.py': '# one\nx = """a\n\nb"""',
  };
  const { url } = await serve(({ url }, response) =>
    response
      .writeHead(200, { 'content-type': url === '/' ? 'text/html' : 'text/plain' })
      .end(pages[url]),
  );
  const { kit } = project();
  const web = async (...words) => (await kit(['web', ...words])).text;
  const fence = '````';
  expect(await web(`${url}#100%`)).toBe(
    `# Guide\n${fence}\n${code}\n${fence}\n## 🚀\n2^10\n## C\nplain\n## C++\nplus`,
  );
  expect((await web(url, '--outline')).split('\n')).toHaveLength(5);
  expect(await web(url, 'c++', '--grep', 'pl')).toBe('## 4 C++\nplus');
  expect(await web(`${url}/a.py`)).toBe(pages['/a.py']);
});

test('the middle of a long output can be fetched back', async () => {
  const sandbox = project();
  const code = "const half = 'line\\n'.repeat(600_000); console.log(half + 'the needle\\n' + half)";
  const { text } = await sandbox.kit(['eval', 'js', '--code', code]);
  const [, id] = /tforge show (\w+)/.exec(text);
  expect((await sandbox.tforge(['show', id, '--grep', 'needle'])).stdout).toContain('the needle');
});

test('deps lists optional and peer dependencies too', async () => {
  const manifest = { optionalDependencies: { a: '1' }, peerDependencies: { b: '2' } };
  const { text } = await project({ 'package.json': JSON.stringify(manifest) }).kit(['deps']);
  expect(text).toContain('a 1 NOT INSTALLED (optional)\nb 2 NOT INSTALLED (peer)');
});
