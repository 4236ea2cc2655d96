import type { Selection } from '../types.ts';
import { isBlank, matches } from './lines.ts';
import { dropParagraph } from './spans.ts';

const SCRIPT = /^> (?:@[\w.-]+\/)?[\w.-]+@\S* \S/;
const ECHO =
  /^\$ (?:bun test|jest|vitest|mocha|playwright|node --test|tsc|eslint|biome)\b|^yarn run v\d/;

/** Drops the lines in which a package manager says which script it runs, at the top of a page. */
export function dropLauncher(lines: readonly string[], selection: Selection): void {
  for (let at = 0; at < lines.length; at++) {
    const isScript = matches(SCRIPT, lines[at]) && lines[at + 1]?.startsWith('> ');
    if (isScript) at++;
    else if (isBlank(lines[at] ?? '')) continue;
    else if (!matches(ECHO, lines[at])) return;
    dropParagraph(lines, selection, { from: 0, to: at });
    return;
  }
}
