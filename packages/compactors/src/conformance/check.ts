import { type Choice, compact } from '../compact.ts';
import { withoutColour } from '../page.ts';
import type { Fixture } from './fixtures.ts';
import { brokenPromises, hidesFailure } from './promises.ts';

/** What is wrong with the compaction of one fixture: broken promises, and its own facts. */
export function checkFixture(
  { run, keeps, drops, isUnchanged }: Fixture,
  choice?: Choice,
): string[] {
  const result = compact(run, choice);
  const text = withoutColour(result?.text ?? run.output);
  const source = withoutColour(run.output);
  return [
    ...brokenPromises(run, result),
    ...(hidesFailure(run, text) ? ['a failure reads as a success'] : []),
    ...(isUnchanged && result
      ? [`it should pass through, but ${result.compactor} changed it`]
      : []),
    ...keeps.filter((fact) => !text.includes(fact)).map((fact) => `lost "${fact}"`),
    ...drops.filter((noise) => !source.includes(noise)).map((noise) => `never had "${noise}"`),
    ...drops.filter((noise) => text.includes(noise)).map((noise) => `kept "${noise}"`),
  ];
}
