import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { compact } from '@tf/compactors';
import { type Fixture, readFixtures } from '@tf/compactors/conformance';
import { defaultConfig } from '@tf/engine/config';
import { compactRun, withFooter } from '@tf/engine/output';
import { countTokens } from '../../harness/tokens.ts';
import { type Figure, type Measure, median, percent } from '../measure.ts';
import { FIXTURES } from './speed.ts';

const PASSING_BAR = 40;
const LARGE = 500;

/** The folders of test runners, compilers and linters. */
const TESTS_AND_BUILDS =
  /^(?:biome|bun|cargo|clang|clippy|ctest|dart|dotnet|eslint|gcc|go-build|go-test|gradle|gtest|jest|latex|make|maven|mix|mocha|mypy|node-test|pest|phpunit|playwright|pytest|rspec|ruff|sbt|stacks|swift|tsc|unittest|vitest|workspaces|zig)\//;
const INSTALLS = /\/(?:install|add)/;

interface Result extends Fixture {
  text: string;
  before: number;
  after: number;
}

function resultOf(fixture: Fixture): Result {
  const text = compact(fixture.run)?.text ?? fixture.run.output;
  return { ...fixture, text, before: countTokens(fixture.run.output), after: countTokens(text) };
}

/** As `tforge compact` prints it: with its footer, or whole where that would gain too little. */
function asPrinted(result: Result): Result {
  const { run } = result;
  const keeping = { stash: { save: () => '' }, fetchCall: (id: string) => `run tforge show ${id}` };
  const shortening = compactRun(run, defaultConfig());
  const text = (shortening && withFooter(shortening, { text: run.output }, keeping)) ?? run.output;
  return { ...result, text, after: countTokens(text) };
}

const sum = (values: readonly number[]) => values.reduce((all, value) => all + value, 0);

function factsKept(failing: readonly Result[]): Figure {
  const facts = failing.flatMap(({ keeps, text }) =>
    keeps.map((fact) => stripVTControlCharacters(text).includes(fact)),
  );
  const value = `${facts.filter(Boolean).length} of ${facts.length}, in ${failing.length} fixtures`;
  return { what: 'failing runs, facts kept', value };
}

function passingSize(what: string, passing: readonly Result[]): Figure {
  const within = passing.filter(({ after }) => after <= PASSING_BAR).length;
  const sizes = passing.map(({ after }) => after);
  return {
    what,
    value: `${within} of ${passing.length}, the median ${median(sizes)}, the longest ${Math.max(...sizes)}`,
  };
}

function pooled(what: string, results: readonly Result[]): Figure {
  const large = results.filter(({ before }) => before > LARGE);
  const share = sum(large.map(({ after }) => after)) / sum(large.map(({ before }) => before));
  return { what, value: `${percent(1 - share)} fewer tokens, in ${large.length} fixtures` };
}

/** A fixture whose note starts with "plus" holds warnings or what its command asked for. */
const hasExtras = ({ name }: Fixture) =>
  /^note: plus /m.test(readFileSync(new URL(`${name}.txt`, FIXTURES), 'utf8'));

/** What the test, build and install fixtures keep and lose, in o200k tokens. */
export const fixtureBars: Measure = async () => {
  const all = readFixtures(FIXTURES)
    .filter(({ name }) => TESTS_AND_BUILDS.test(name) || INSTALLS.test(name))
    .map(resultOf);
  const runs = all.filter(({ name }) => TESTS_AND_BUILDS.test(name));
  const isFailing = ({ name, run }: Result) => Boolean(run.exitCode) || name.includes('fail');
  const passing = runs.filter((one) => !isFailing(one) && !hasExtras(one));
  return [
    factsKept(runs.filter(isFailing)),
    passingSize(`passing runs within ${PASSING_BAR} tokens`, passing),
    passingSize('the same, with the footer', passing.map(asPrinted)),
    pooled(`over ${LARGE} tokens, pooled`, all),
    pooled('the same, with the footer', all.map(asPrinted)),
    pooled(
      'the same, captured ones only',
      all.filter(({ source }) => source !== 'documentation'),
    ),
    pooled('the same, failing ones only', all.filter(isFailing)),
  ];
};
