import { posix } from 'node:path';
import { type Plan, pathsOf } from '../plan/plan.ts';

const TEST_FOLDER =
  /(?:^|\/)(?:(?:.+[._-])?(?:tests?|specs?)|__\w+__|e2e|fixtures?|testdata|snapshots?|golden|cypress)\//i;
const TEST_NAME = /(?:^|[._-])(?:tests?|specs?|e2e|cy|snap|golden|expected|conftest)(?:[._-]|$)/i;
const TEST_CLASS = /(?:Tests?|Spec|[a-z]IT|^Test[A-Z]\w*)\.\w+$|\.(?:t|bats|feature)$/;

const TEST_TASK = /^tests?[._-]|(?:^|[._-])(?:tests?|e2e)$/i;
const TEST_IMPORT =
  /(?:from |require\()['"](?:node:test|vitest|@jest\/globals|@playwright\/test)['"]|^(?:import|from) (?:pytest|unittest|org\.junit)\b/m;

/** Files that say which tests run, or how strictly. */
const CHECK_SETTINGS =
  /^(?:package\.json|deno\.jsonc?|[tj]sconfig.*\.json|(?:vite|vitest|jest|playwright|cypress|eslint|karma|ava)\.(?:config|conf|workspace|setup)\..+|setupTests\..+|\.(?:mocharc|eslintrc|rspec|coveragerc).*|biome\.jsonc?|pyproject\.toml|(?:pytest|tox|mypy)\.ini|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|phpunit\.xml.*|CMakeLists\.txt|(?:make|just|rake)file)$/i;
const CHECK_SCRIPT = /(?:^|[/._-])(?:checks?|verify|validate|smoke|lint|ci)(?:[/._-]|$)/i;

/**
 * The tests that share a file with their code, in Rust and with vitest. A block of them is taken
 * to end the file. Any other item that is only for tests, such as a lone `mod tests;`, may open it.
 */
const INLINE_TESTS =
  /^[ \t]*(?:(?:#\[cfg\(test\)\]\s*(?:#\[.*\]\s*)*(?:pub\S* )?mod \w+\s*\{|if \(import\.meta\.vitest\)|#\[test\])[\s\S]*|#\[cfg\(test\)\]\s*.*)/gm;

const isTest = (path: string): boolean => {
  const name = posix.basename(path);
  return (
    TEST_FOLDER.test(path) ||
    [TEST_NAME, TEST_CLASS, CHECK_SETTINGS].some((kind) => kind.test(name))
  );
};

const wordsOf = (command = ''): string[] =>
  (command.match(/"[^"]*"|'[^']*'|[^\s"';&|<>()]+/g) ?? []).map((word) =>
    posix.normalize(word.replace(/^["']|["']$/g, '')),
  );

/** The tasks' files that judge the work, and that a repair therefore may not touch. */
export function judges(plan: Plan, textOf: (path: string) => string): Set<string> {
  const checks = [...plan.tasks, { verify: plan.final?.verify }];
  const run = new Set(checks.flatMap(({ verify }) => wordsOf(verify)));
  // A file that a task reads and is checked by, but does not write, was written to test it.
  const writtenFirst = new Set(
    plan.tasks.flatMap(({ reads, verify }) =>
      pathsOf(reads).filter((path) => wordsOf(verify).includes(path)),
    ),
  );
  const signs: ((path: string, taskId: string) => boolean)[] = [
    isTest,
    (_, taskId) => TEST_TASK.test(taskId),
    (path) => plan.protect.some((one) => `${path}/`.startsWith(`${one}/`)),
    (path) => writtenFirst.has(path),
    (path) => run.has(path) && (CHECK_SCRIPT.test(path) || /\bassert\b/.test(textOf(path))),
    (path) => TEST_IMPORT.test(textOf(path)),
  ];
  return new Set(
    plan.tasks.flatMap(({ id, files }) =>
      pathsOf(files).filter((path) => signs.some((sign) => sign(path, id))),
    ),
  );
}

export function changesInlineTests(before: Buffer | undefined, after: Buffer): boolean {
  const text = String(after);
  const tests = String(before ?? '').match(INLINE_TESTS) ?? [];
  return tests.some((part) => !text.includes(part.trim()));
}
