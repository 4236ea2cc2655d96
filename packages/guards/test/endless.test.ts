import { expect, test } from 'vitest';
import { guardEndless } from '../src/index.ts';

test.each([
  'vim src/a.ts',
  'cd app && sudo nano /etc/hosts',
  'top',
  'watch -n1 ls',
  'tail -f log.txt',
  'tail -100f log.txt',
  'tail -n 5 -F log.txt 2>&1 | grep error',
  'journalctl -u app -f',
  'docker compose -f a.yml logs -f web',
  'docker stats',
  'kubectl get pods -w',
  'ping localhost',
  'npx tsc --watch',
  'npm test -- --watch',
  'bash -c "cargo watch"',
  'git add -p',
  'git rebase -i HEAD~3',
  'gh auth login',
])('%s is refused once, with another way', (command) => {
  expect(guardEndless(command)).toMatchObject({ type: 'refuse', isOnce: true });
});

test.each([
  'tail -n 50 log.txt',
  'timeout 5 tail -f log.txt',
  'tail -f log.txt &',
  'tail -f log.txt | grep -m1 ready',
  'tail --pid=12 -f log.txt',
  'top -b -n 1',
  'ping -c 1 localhost',
  'vim --version',
  'vim -es +wq a.ts',
  'npx jest --watchAll=false',
  'npm test -w app',
  'docker compose -f a.yml logs --tail 20',
  'printf "y\\n" | git add -p',
  'GIT_SEQUENCE_EDITOR=true git rebase -i HEAD~3',
  'git commit -m "stop vim and tail -f from hanging"',
  'gh pr view 12',
  'grep -rn watch src',
  'echo "unclosed; vim',
])('%s passes', (command) => {
  expect(guardEndless(command).type).toBe('pass');
});
