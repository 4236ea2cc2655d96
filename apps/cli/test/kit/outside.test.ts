import { text as bodyOf } from 'node:stream/consumers';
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
