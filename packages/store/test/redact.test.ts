import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redact } from '../src/redact.ts';

// Keys are put together here, so that no scanner takes this file for a leak.
const body = 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8';

test.each([
  ...['sk-ant-api03-', 'ghp_', 'github_pat_', 'glpat-', 'xoxb-', 'npm_', 'sk_live_', 'AIza'].map(
    (prefix) => [`use ${prefix}${body} here`, 'use [secret] here'],
  ),
  [`id ${'AKIA'}IOSFODNN7EXAMPLE.`, 'id [secret].'],
  [`eyJ${body}.eyJ${body}.${body}`, '[secret]'],
  ['DB_PASSWORD=hunter npm start', 'DB_PASSWORD=[secret] npm start'],
  ['PGPASSWORD="two words" psql', 'PGPASSWORD=[secret] psql'],
  ['STRIPE_KEY=abc123 TOKEN_PROD=abc123', 'STRIPE_KEY=[secret] TOKEN_PROD=[secret]'],
  ['aws_secret_access_key = abc/def', 'aws_secret_access_key = [secret]'],
  ['DB_PASS=abc', 'DB_PASS=[secret]'],
  ['{"apiKey": "abc", "name": "x"}', '{"apiKey": [secret], "name": "x"}'],
  ['password: letmein', 'password: [secret]'],
  ['the secret token=abc', 'the secret token=[secret]'],
  ['the password is hunter22', 'the password is [secret]'],
  ['login --auth-token abc --verbose', 'login --auth-token [secret] --verbose'],
  ['postgres://app:p@ss@db/main', 'postgres://app:[secret]@db/main'],
  ['curl -H "Authorization: Bearer abcdef" x', 'curl -H "Authorization: Bearer [secret]" x'],
  ['curl -s -u me:pw x', 'curl -s -u me:[secret] x'],
  ['mysql -u root -ptoor db', 'mysql -u root -p[secret] db'],
  [`a\n-----BEGIN RSA ${'PRIVATE'} KEY-----\n${body}`, 'a\n[secret]'],
  ['a <private>b <private>c</private> d</private> e', 'a [private] e'],
  ['**Password:** hunter2', '**Password:** [secret]'],
  ['- **API key**: abc123', '- **API key**: [secret]'],
  ['`DB_PASSWORD`: hunter', '`DB_PASSWORD`: [secret]'],
  ['my password is: hunter22', 'my password is: [secret]'],
  ['os.environ["API_KEY"] = "abc"', 'os.environ["API_KEY"] = [secret]'],
  ['api_key: str = "abc"', 'api_key: str = [secret]'],
  ['STRIPE_KEY: abc123', 'STRIPE_KEY: [secret]'],
  ['DB_PASSWORD=xK9(2!a', 'DB_PASSWORD=[secret]'],
  [
    `aws configure set aws_secret_access_key ${body}`,
    'aws configure set aws_secret_access_key [secret]',
  ],
  ['login me password hunter22', 'login me password [secret]'],
  ['<password>abc</password>', '<password>[secret]</password>'],
  [`git clone https://${body}@host/x`, 'git clone https://[secret]@host/x'],
  ['docker login -u me -p pw host', 'docker login -u me -p [secret] host'],
  ['redis-cli -h db -a pw ping', 'redis-cli -h db -a [secret] ping'],
  ['db:\n  password:\n    letmein\n  port: 1', 'db:\n  password:\n    [secret]\n  port: 1'],
  ['api_key: >-\r\n  abc\r\n', 'api_key: >-\r\n  [secret]\r\n'],
  ['{"apiKey":\n  "abc",\n"b": 1}', '{"apiKey":\n  [secret],\n"b": 1}'],
  ['const token =\n  "abc";', 'const token =\n  [secret];'],
  ['- name: DB_PASSWORD\n  value: hunter', '- name: DB_PASSWORD\n  value: [secret]'],
  ['"name": "API_KEY",\n"value": "abc"', '"name": "API_KEY",\n"value": [secret]'],
  ['<key>Password</key>\n<string>abc</string>', '<key>Password</key>\n<string>[secret]</string>'],
  ['login --password \\\n  abc \\\n  -v', 'login --password \\\n  [secret] \\\n  -v'],
  ['Here is the password:\n\nhunter22', 'Here is the password:\n\n[secret]'],
  [`**API key**\n\`\`\`\n${body}\n\`\`\``, '**API key**\n```\n[secret]\n```'],
  ['a <private why="x">b</private> c', 'a [private] c'],
  ['a <PRIVATE>never\nclosed', 'a [private]'],
])('%j', (text, expected) => {
  expect(redact(text)).toBe(expected);
  expect(redact(expected)).toBe(expected);
});

test.each([
  'The token is refreshed by the auth middleware',
  'Count each token: words first',
  'max_tokens=4096 and password: string',
  'sort_key=name token_count=500 TOKEN_LIMIT=4096',
  'TOKEN=$GITHUB_TOKEN gh pr list',
  'const token = readToken(file)',
  '**Token:** words first',
  'grep API_KEY src/v2/config.ts',
  'TOKEN=read_token() ssh -i <private key> host',
  'DB_PASSWORD=\nPORT2=8080\nTOKEN=\nS3_REGION=',
  'token:\n  type: string\npassword:\n  oauth2:\n    a: b',
  'if not password:\n    continue',
  'Files that read the token:\nsrc/oauth2.ts',
  '["password",\n"email"]',
  'tests pass: 12, PWD=/work',
  'commit 3f2a9c1d8e7b6a5f4e3d2c1b0a9f8e7d6c5b4a39 in task-scheduler-rewrite-of-the-queue',
  'http://localhost:3000/users/@me',
])('leaves %j', (text) => expect(redact(text)).toBe(text));

test('no private span survives, whatever surrounds it', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (before, after) => {
      expect(redact(`${before}<private>ünique</private>${after}`)).not.toContain('ünique');
    }),
    { seed: 1 },
  );
});
