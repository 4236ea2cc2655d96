import { type Affected, TOP_LEVEL } from '@tf/codemap';
import { clip, groupBy } from '@tf/text';
import { mark } from './words.ts';

const TITLES_A_FILE = 3;

/** A line for each file of tests, since it is files that get run. */
export const testLines = (tests: readonly Affected[]): string[] =>
  [...groupBy(tests, ({ file }) => file)].map(([file, all]) => {
    const titles = all
      .slice(0, TITLES_A_FILE)
      .map(
        ({ line, name, match }) =>
          `${line}${name === TOP_LEVEL ? '' : ` ${clip(name, 36)}`}${mark(match)}`,
      );
    const more = all.length > titles.length ? ` +${all.length - titles.length}` : '';
    return `${file}:${titles.join('; ')}${more}`;
  });
