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
  'git stash push -p',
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
  'git stash show -p stash@{1}',
  'git stash list -p',
  'npm test -- --watchAll false',
  'npm pkg set scripts.dev="tsc --watch"',
  'tail "my -f notes.txt"',
  'kubectl logs -f job/migrate',
  'kubectl get pods -w --request-timeout=20s',
  'nvim -v',
  'top -h',
  'ping -t 2 localhost',
  'grep -rn watch src',
  'echo "unclosed; vim',
])('%s passes', (command) => {
  expect(guardEndless(command).type).toBe('pass');
});
