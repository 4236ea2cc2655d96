import { isDeepStrictEqual } from 'node:util';
import { compact } from '../compact.ts';
import type { Compactor, Run } from '../types.ts';
import { checkFixture } from './check.ts';
import type { Fixture } from './fixtures.ts';
import { brokenPromises } from './promises.ts';
import { variants } from './variants.ts';

const STRANGER = Array.from({ length: 60 }, (_, n) => `shelf ${n} holds ${n * 7} jars\n`).join('');
const LATE_FAILURE = 'error: the step after this one broke';

/**
 * Holds a compactor to the promises, on its fixtures and on damaged forms of them. Returns the
 * problems in words, so an empty list is a pass.
 */
export function checkCompactor(compactor: Compactor, fixtures: readonly Fixture[]): string[] {
  const alone = (run: Run) => compact(run, [compactor]);
  const problems = fixtures.flatMap((fixture) =>
    [...checkFixture(fixture, { extra: [compactor] }), ...checkRun(compactor, fixture.run)].map(
      (problem) => `${fixture.name}: ${problem}`,
    ),
  );
  if (!/^[a-z\d]+(?:-[a-z\d]+)*$/.test(compactor.name))
    problems.push('its name is not in kebab case');
  if (!fixtures.some(({ run }) => alone(run)?.compactor === compactor.name)) {
    problems.push('it shortens none of its fixtures');
  }
  return problems;
}

/** The checks that need no knowledge of the tool, for one compactor on one run. */
export function checkRun(compactor: Compactor, run: Run): string[] {
  const alone = (changed: Run) => compact(changed, [compactor]);
  const problems = Object.entries(variants).flatMap(([name, vary]) =>
    brokenPromises(vary(run), alone(vary(run))).map((problem) => `${name}, ${problem}`),
  );
  const failed = alone({
    ...run,
    exitCode: 1,
    output: `${run.output.trimEnd()}\n${LATE_FAILURE}\n`,
  });
  const checks = {
    'the same run gave two results': !isDeepStrictEqual(alone(run), alone(run)),
    'it cut output that it cannot know': alone({ ...run, output: STRANGER }) !== undefined,
    'it cut a file that was asked for': alone({ ...run, command: 'cat saved.log' }) !== undefined,
    'it cut a failure that followed': failed !== undefined && !failed.text.includes(LATE_FAILURE),
  };
  return problems.concat(Object.entries(checks).flatMap(([what, isSo]) => (isSo ? [what] : [])));
}
