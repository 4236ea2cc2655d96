import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audited, lines, SAVED } from './support.ts';

const TOKEN = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');
const variable = (name) => `$\{${name}}`;

test.each(SAVED)(
  'sets variables that are read against those declared, saved %s',
  async (_, save) => {
    const files = {
      '.env.example': lines(
        ...[
          'export FIRST=1',
          '# OPTIONAL=1',
          'NOTE="two',
          'LINES=no"',
          'BY_HELPER=',
          'IN_COMPOSE=',
        ],
        ...['IN_COMMENT=', 'APP_LEVEL=', 'AWS_REGION='],
      ),
      'compose.yaml': `environment:\n  - DEPLOYED=${variable('IN_COMPOSE')}\n`,
      'a.ts': lines(
        'const { FIRST, SPLIT = 2 } = process.env;',
        "use(process.env.OPTIONAL, process.env['DEPLOYED'], process.env.HOME, need('BY_HELPER'));",
        '// process.env.IN_COMMENT',
        "process.env.OWN = '1'; use(process.env.OWN, 'process.env.IN_STRING');",
      ),
      'b.py':
        'class S(BaseSettings):\n    model_config = dict(env_prefix="APP_")\n    level: int = 1\nos.getenv("PY")\n',
      'c.go': 'package c\nvar x = os.Getenv("GO_ONE")\n',
      'd.rs': 'fn f() { std::env::var("RS").unwrap_or("a".into()); }\n',
    };
    const { results } = await audited(save(files)).env();
    const named = (wanted) =>
      results.filter(({ status }) => status === wanted).map(({ name }) => name);
    expect(named('undeclared')).toEqual(['GO_ONE', 'PY', 'RS', 'SPLIT']);
    expect(named('unused')).toEqual(['IN_COMMENT', 'NOTE']);
    expect(named('ambient')).toEqual(['HOME', 'OWN']);
    expect(results.slice(0, 4).map(({ reads }) => reads[0].hasDefault)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  },
);

test.each(SAVED)('finds secrets but not stand-ins, saved %s', async (_, save) => {
  const files = {
    '.gitignore': '.env\n',
    '.env': 'DB_PASSWORD=ignored9file\n',
    '.env.production': `DB_PASSWORD=correcthorse\nTOKEN_URL=a1b2c3d4e5\nAPI_KEY=${variable('KEY')}\n`,
    '.env.example': 'API_KEY=your-key-here\nDB=postgres://user:pass@localhost/db\n',
    'a.py': lines(
      `client = Client("${TOKEN}")`,
      'password = read_password()',
      'api_key: str = "k3J9x0Qz7Lm2"',
      'token = "identifier"',
      'URL = "postgres://app:s3cr3tpw9@db.internal/app"',
    ),
    'test/key.pem': `-----BEGIN PRIVATE KEY-----\n${'MIIE'.repeat(16)}\n`,
    'compose.yml': `POSTGRES_PASSWORD: ${variable('POSTGRES_PASSWORD:?missing')}\n`,
    'b.ts': "const header = '-----BEGIN PRIVATE KEY-----';\n",
  };
  const { results } = await audited(save(files)).secrets();
  expect(
    results.map(({ file, line, kind, name = '' }) => `${file}:${line} ${kind} ${name}`.trim()),
  ).toEqual([
    'a.py:1 token',
    'a.py:5 password in URL URL',
    '.env.production:1 assigned DB_PASSWORD',
    'a.py:3 assigned api_key',
    'test/key.pem:1 private key',
  ]);
});

test.each(SAVED)('checks settings files saved %s', async (_, save) => {
  const files = {
    'tsconfig.json': '{\n  // Comments are fine.\n  "a": { "b": 1 }, "c": { "b": 1 },\n}\n',
    'twice.json': '{\n  "a": 1,\n  "a": 2\n}\n',
    'broken.json': '{\n  "a": 1\n  "b": 2\n}\n',
    'deep.json': '['.repeat(100_000),
    'broken.toml': 'a = 1\nb = \n',
    'broken.yaml': 'a: 1\n b: 2\n',
    'fine.yaml': 'a: &x\n  b: !Ref c\nd:\n  <<: *x\n---\na: 1\n',
    'chart.yaml': 'a: {{ .Values.a }}: b\n',
    'setup.ini': '[a]\nk = 1\n[b]\nk = 1\nk = 2\n',
    'config/production.yml': 'debug: true\ndb:\n  host: localhost\n',
    'config/staging.yml': 'debug: true\ndb:\n  host: a\ncache:\n  size: 1\n',
    '.env.example': 'A=\n# B=\n',
    '.env.ci': 'A=1\nB=1\nC=1\nA=2\n',
  };
  const { results } = await audited(save(files)).config();
  expect(
    results.map(({ file, line, rule, message }) => `${file}:${line} ${rule}: ${message}`),
  ).toEqual([
    '.env.ci:4 duplicate-key: A overrides line 1',
    '.env.example:1 missing-key: lacks C, which the env files beside it set',
    'broken.json:3 syntax: comma expected',
    expect.stringMatching(/^broken.toml:2 syntax: \w/),
    'broken.yaml:1 syntax: block as implicit key',
    'config/production.yml:1 debug-in-production: debug is on',
    'config/production.yml:1 missing-key: lacks cache, which the other stages set',
    'config/production.yml:3 local-in-production: db.host points to this machine',
    'deep.json:1 syntax: nested too deeply to check',
    'setup.ini:5 duplicate-key: b.k overrides line 4',
    'twice.json:3 duplicate-key: a overrides line 2',
  ]);
});

test('no audit gives a value away', async () => {
  const filesWith = (value) => ({
    '.env.production': `DB_PASSWORD=${value}\nDB_PASSWORD=${value}\nURL=postgres://a:${value}@localhost/b\n`,
    'a.json': `{"password": ${value}}`,
    'a.yaml': `password: "${value}\n`,
    'a.toml': `password = ${value}\n`,
    'a.py': `def f(key="${value}"): os.getenv("KEY", "${value}")\nclass C:\n    token: str = "${value}"\n`,
    'a.sql': `create table t (a text default '${value}');`,
    Dockerfile: `FROM a\nENV API_TOKEN=${value}\n${value}\nCMD ["run", "--password", "${value}"]\n`,
  });
  const project = audited(filesWith('q0old0value'));
  project.commit();
  await fc.assert(
    fc.asyncProperty(fc.stringMatching(/^q7[a-zA-Z0-9]{10,20}$/), async (value) => {
      for (const [file, text] of Object.entries(filesWith(value))) project.write(file, text);
      const names = ['secrets', 'config', 'env', 'docker', 'breaking', 'schema'];
      for (const name of names) {
        const answer = await project[name]();
        expect(answer.total).toBeGreaterThan(0);
        expect(JSON.stringify(answer)).not.toMatch(new RegExp(`${value}|q0old0value`, 'i'));
      }
    }),
    { seed: 1, numRuns: 5 },
  );
});

test.each(SAVED)('reads Dockerfiles saved %s', async (_, save) => {
  const files = {
    'good/.dockerignore': '.git\n',
    'good/Dockerfile': lines(
      'ARG VERSION=22',
      `from node:${variable('VERSION')} as base`,
      'USER node',
      'RUN apt-get update \\',
      '  # why',
      '  && apt-get install -y git',
      'RUN <<EOF',
      'echo hi',
      'EOF',
      'FROM base',
      'COPY . .',
      'EXPOSE 80',
      'CMD ["node", "a.js"]',
    ),
    'bad.Dockerfile': lines(
      'FROM localhost:5000/python',
      'ENV A=1 DB_PASSWORD="hunter 2"',
      'COPY . /app',
      'RUN pip install -r requirements.txt',
      'RUN apt-get update',
      'RUN curl -s https://example.com/i | sh',
      'EXPOSE 80 9229/tcp',
      'CMD a',
      'CMD b',
    ),
  };
  const { results, dockerfiles } = await audited(save(files)).docker();
  expect(results.map(({ file, line, rule }) => `${file}:${line} ${rule}`)).toEqual(
    [
      ...['1 unpinned-image', '1 root-user', '2 secret', '3 no-ignore-file', '3 lost-cache'],
      ...['5 stale-package-list', '6 unchecked-download', '7 risky-port', '8 overridden'],
    ].map((one) => `bad.Dockerfile:${one}`),
  );
  expect(dockerfiles[1]).toMatchObject({
    stages: [{ image: 'node:22', name: 'base' }, { image: 'base' }],
    ports: ['80'],
    user: 'node',
    command: 'node a.js',
  });
});
