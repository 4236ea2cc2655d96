import { codex } from '@tf/transcripts';
import { expect, test } from 'vitest';
import { mayMatch, parseRules } from '../src/approvals.ts';
import { commandsShownBy } from '../src/call-shape.ts';
import { isUnderstood } from '../src/commands.ts';

test.each([
  'cargo test --all 2>&1 | tail -50',
  "cd web && CI=1 npx vitest run; rg -n 'fn (a|b)\\(' src",
  'git status --short\ngit diff -- "a b.ts"',
  "npm test # it's slow (very)",
  'sed -n 1,80p "$HOME/a.ts"',
])('%s may be filtered', (command) => expect(isUnderstood(command)).toBe(true));

test.each([
  'rm -f a.txt',
  'npm test && rm -rf build',
  'git push --force',
  'sudo make install',
  'npm run dev &',
  'echo "$(whoami)"',
  'echo `whoami`',
  'cat <<END\na\nEND',
  'exec make',
  'make; exit 3',
  'find . -delete',
  'echo a); (echo b',
  "echo 'open",
  'echo a \\',
  '# nothing',
  "echo a # it's\nnpm run dev & # that's all",
  "echo $'\\'' & echo $'\\''",
  '/usr/bin/sudo make install',
  '"sudo" make install',
  "find . '-delete'",
  'find . -delete; ls',
  'coproc make',
])('%s stays as typed', (command) => expect(isUnderstood(command)).toBe(false));

const RULES = `# mine
prefix_rule(
    pattern = ["git", ["log", "show"]],  # either
    decision = "prompt",
    justification = "Ask (always) # first",
    match = [["git", "log"], "git show"],
)
prefix_rule(pattern=['cargo'])
prefix_rule(pattern=["/bin/zsh", "-lc", "make docs > out.txt"], decision="allow")
prefix_rule(pattern=["/bin/zsh", "-lc", "cd web\\n\\tnpm ci > log"], decision="allow")
`;

test.each([
  ['git log -3', true],
  ['ls && /usr/bin/git "show" HEAD|cat', true],
  ['timeout 5 cargo test', true],
  ['make docs > out.txt', true],
  ['git log>out.txt', true],
  ['cd web\n\tnpm ci > log', true],
  ['git diff', false],
  ['make docs', false],
])('whether a rule could match %s', (command, isMatched) =>
  expect(parseRules(RULES).some((pattern) => mayMatch(pattern, command))).toBe(isMatched),
);

test('a rule on a whole shell matches all, and computed rules are not judged', () => {
  expect(mayMatch(parseRules('prefix_rule(pattern=["bash", "-lc"])')[0], 'ls')).toBe(true);
  for (const source of [
    '[prefix_rule(pattern=[c]) for c in ["a"]]',
    'P = ["a"]\nprefix_rule(pattern=P)',
    'prefix_rule(pattern=["a" + "b"])',
    'prefix_rule(pattern=["\\x6cs"])',
  ])
    expect(parseRules(source)).toBeUndefined();
});

const RUN = 'await tools.exec_command({cmd: "rg \'output shell: x\'", yield_time_ms: 1000})';
const shown = (input) => commandsShownBy(codex.toToolCall('c', 'exec', { input })).length > 0;

test.each([
  `text(${RUN})`,
  `text(JSON.stringify(${RUN}))`,
  `text((${RUN}).output)`,
  `// @exec: {"yield_time_ms": 5}\nconst r = ${RUN}; text(r.output); if (r.session_id) text(\`id \${r.session_id}\`);`,
  `const all = await Promise.all([${RUN.slice(6)}]); all.forEach((r, i) => { text("#" + i + r.output); })`,
  `text(${RUN.replace('})', ', tty: false, sandbox_permissions: "use_default"})')})`,
])('%s only prints', (script) => expect(shown(script)).toBe(true));

test.each([
  `const r = ${RUN}; text(r.output.slice(0, 90))`,
  `const r = ${RUN}; text(r.output.length)`,
  `const { output } = ${RUN}; text(output)`,
  `const r = ${RUN}; store("k", r)`,
  `const r = ${RUN}; if (r["output"] === "") text("none")`,
  `const r = ${RUN}; await tools.exec_command({cmd: \`cat \${r.output}\`})`,
  `text(${RUN.replace('})', ', tty: true})')})`,
  `text(${RUN.replace('})', ', "sandbox_permissions": "require_escalated"})')})`,
])('%s gets every byte', (script) => expect(shown(script)).toBe(false));
