import { type Files, type LiveTask, TEST_HEADER } from '../task.ts';

const RESOURCES =
  'accounts addresses carts coupons invoices orders parcels payments products refunds reviews sessions stores tickets users vendors'.split(
    ' ',
  );

type Call = (name: string, method: string, path: string, body?: string, retries?: number) => string;

const positional: Call = (name, method, path, body, retries) =>
  `${name}(${[`'${method}'`, path, body ?? (retries && 'undefined'), retries].filter(Boolean).join(', ')})`;

const named: Call = (name, method, path, body, retries) =>
  `${name}({ ${[`method: '${method}'`, `path: ${path}`, body && `body: ${body}`, retries && `retries: ${retries}`].filter(Boolean).join(', ')} })`;

/** Some modules import the function under another name, so that a search for calls misses them. */
function resource(name: string, n: number, call: Call): string {
  const local = n % 5 === 3 ? 'http' : 'send';
  const one = `\`/${name}/\${id}\``;
  return `import { ${local === 'send' ? local : `send as ${local}`} } from '../client.js';

export const list = () => ${call(local, 'GET', `'/${name}'`, undefined, n % 3)};

export const create = (fields) => ${call(local, 'POST', `'/${name}'`, '{ ...fields }')};

export function update(id, fields) {
  if (!id) throw new Error('an id is needed');
  return ${call(local, 'PUT', one, 'fields', 1 + (n % 2))};
}
`;
}

const filesWith = (parameters: string, call: Call): Files => ({
  'src/client.js': `/** Describes a request, for the transport to carry out. */
export function send(${parameters}) {
  return { line: \`\${method} \${path}\`, json: JSON.stringify(body), tries: retries + 1 };
}
`,
  ...Object.fromEntries(
    RESOURCES.map((name, n) => [`src/api/${name}.js`, resource(name, n, call)]),
  ),
});

/** One signature changes, and 48 calls in 16 files must follow. */
export const wideRefactor: LiveTask = {
  name: 'wide-refactor',
  prompt:
    'Change `send` in src/client.js to take one object, `{ method, path, body, retries }`, in place of its four parameters, and update every caller. Keep no support for the old form. Behaviour must not change.',
  files: filesWith('method, path, body, retries = 0', positional),
  hidden: `${TEST_HEADER}import { send } from './src/client.js';

test('the new form', () => assert.deepEqual(send({ method: 'GET', path: '/' }), { line: 'GET /', json: undefined, tries: 1 }));
for (const [n, name] of ${JSON.stringify(RESOURCES)}.entries()) {
  test(name, async () => {
    const api = await import(\`./src/api/\${name}.js\`);
    assert.deepEqual(api.list(), { line: \`GET /\${name}\`, json: undefined, tries: 1 + (n % 3) });
    assert.deepEqual(api.create({ a: 1 }), { line: \`POST /\${name}\`, json: '{"a":1}', tries: 1 });
    assert.deepEqual(api.update(7, { b: 2 }), { line: \`PUT /\${name}/7\`, json: '{"b":2}', tries: 2 + (n % 2) });
  });
}
`,
  solution: filesWith('{ method, path, body, retries = 0 }', named),
};
