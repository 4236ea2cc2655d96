import type { Affected, Answer, Caller, CodeMap } from '../types.ts';

export interface Reach {
  callers: Answer<Caller>;
  tests: Answer<Affected>;
}

const NO_REACH: Reach = {
  callers: { results: [], total: 0 },
  tests: { results: [], total: 0 },
};

function merge<Result extends { file: string; line: number }>(
  answers: Answer<Result>[],
): Answer<Result> {
  const all = answers.flatMap(({ results }) => results);
  const results = [...new Map(all.map((one) => [`${one.file}:${one.line}`, one])).values()];
  return { results, total: results.length };
}

/** The callers and tests of some definitions, added to those already known. */
export async function reachOf(
  map: CodeMap,
  names: readonly string[],
  known = NO_REACH,
): Promise<Reach> {
  if (names.length === 0) return known;
  const callers = [known.callers];
  for (const name of names) callers.push(await map.callers(name, { inherited: true }));
  return { callers: merge(callers), tests: merge([known.tests, await map.tests(names)]) };
}
