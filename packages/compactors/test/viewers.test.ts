import { expect, it } from 'vitest';
import { compact } from '../src/index.ts';
import { fixture } from './support.ts';

const { output } = fixture('vitest/fail');

it.each([
  'cat test.log',
  'cat test.log | tail -80',
  'tail -n 80 test.log',
  'head < test.log',
  'sed -n 1,80p test.log',
  'npm test 2>&1 | grep -A30 FAIL',
  "npm test | awk 'NR > 2'",
  'npm test; cat notes.md',
  'echo "$(cat test.log)"',
  'git -C app show HEAD:test.log',
  'rg FAIL',
  'svn cat test.log',
  'unzip -p logs.zip test.log',
  'tar -xzOf logs.tgz test.log',
  'jq -r .log run.json',
  'npx tforge show 3f',
  'node dist/tforge.cjs show 3f',
  "bash -lc 'cat test.log'",
  "ssh ci 'tail test.log'",
  'docker logs ci',
  'while read l; do echo "$l"; done < test.log',
  'python3 - <<END\nprint(open("test.log").read())\nEND',
  'npm test "unclosed',
])('leaves the output of %j whole', (command) => {
  expect(compact({ command, exitCode: 0, output })).toBeUndefined();
});

it('leaves even colour codes in a file that was asked for', () => {
  expect(compact({ ...fixture('vitest/fail-colour'), command: 'cat test.log' })).toBeUndefined();
});

it.each([
  'npm test 2>&1 | tail -n 80',
  'npm -s test | tee test.log',
  "cat > a.js <<'END'\ngrep\nEND\nnpm test",
  'sed -i s/a/b/ a.js && npm test',
  'grep -q vitest package.json && npm test',
  'git stash && npm test',
  'curl -sO localhost/a.tgz && npm test',
  "bash -lc 'npm test'",
  'docker run app npm test',
])('compacts the output of %j', (command) => {
  expect(compact({ command, exitCode: 1, output })?.compactor).toBe('vitest');
});
