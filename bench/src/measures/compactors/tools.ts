import { compact } from '@tf/compactors';
import { readFixtures } from '@tf/compactors/conformance';
import { countTokens } from '../../harness/tokens.ts';
import { type Measure, percent } from '../measure.ts';
import { FIXTURES } from './speed.ts';

const LARGE = 500;
const GROUPS = {
  installs: /^(?:npm|pnpm|yarn|pip|uv|apt)\/(?!list)/,
  'package lists': /\/list/,
  'git and gh': /^(?:git|gh)\//,
  'docker, kubectl, aws and curl': /^(?:docker|kubectl|aws|curl)\//,
  'searches and listings': /^(?:grep|files)\//,
};

/** What the fixtures of other tools than tests and builds lose, with those that must stay whole. */
export const tools: Measure = async () => {
  const large = readFixtures(FIXTURES)
    .map(({ name, run }) => ({
      name,
      before: countTokens(run.output),
      after: countTokens(compact(run)?.text ?? run.output),
    }))
    .filter(({ before }) => before > LARGE);
  return Object.entries(GROUPS).map(([what, names]) => {
    const group = large.filter(({ name }) => names.test(name));
    const total = (size: 'before' | 'after') => group.reduce((sum, one) => sum + one[size], 0);
    const saving = percent(1 - total('after') / total('before'));
    return { what, value: `${saving} fewer tokens, in ${group.length} fixtures over ${LARGE}` };
  });
};
