import { runs } from '../../shared/commands.ts';
import { endOfRun, matches } from '../../shared/lines.ts';
import { dropSteps, keepFirst } from '../../shared/stretches.ts';
import type { Compactor } from '../../types.ts';

const PROGRESS =
  /^(?:remote: )?(?:(?:(?:Enumerating|Counting|Compressing|Writing|Receiving|Unpacking) objects|Resolving deltas|Updating files): .*(?:done|local objects?)\.|Delta compression using .*|Total \d+ \(delta .*) *$/;

/** `push`, `fetch`, `pull` and `clone`. Refs that moved, were forced or were rejected all stay. */
export const gitTransfer: Compactor = {
  name: 'git-transfer',
  command: runs('git push|fetch|pull|clone|checkout|switch|worktree'),
  sign: ['Enumerating objects: '],
  select(page, selection) {
    dropSteps(page, selection, PROGRESS, 'progress');
    keepFirst(page, selection, {
      pattern: /^ \* \[new branch\]/,
      count: 10,
      label: 'new branches',
    });
    keepFirst(page, selection, { pattern: /^ \* \[new tag\]/, count: 5, label: 'new tags' });
  },
};

const MERGED = /^(?:Fast-forward|Merge made by .*)$/;
const STAT = /^ \S.* \| +(?:\d+ ?[+-]*|Bin.*)$/;
const KEPT_STATS = 15;
const DETACHED = {
  first: "You are in 'detached HEAD' state.",
  last: 'Turn off this advice',
  most: 20,
};

/** `add`, `commit`, `merge`, `pull` and `checkout`, which list every file that they touch. */
export const gitChanges: Compactor = {
  name: 'git-changes',
  command: runs('git add|commit|merge|pull|checkout|switch|cherry-pick|revert|stash'),
  select(page, selection) {
    const { lines } = page;
    keepFirst(page, selection, { pattern: /^ create mode \d/, count: 10, label: 'files created' });
    keepFirst(page, selection, { pattern: /^ delete mode \d/, count: 10, label: 'files deleted' });
    keepFirst(page, selection, { pattern: /^ rename .* \(\d+%\)$/, count: 10, label: 'renames' });
    const pattern = /^warning: .*(?:LF will be replaced by CRLF|CRLF will be replaced by LF)/;
    keepFirst(page, selection, { pattern, count: 2, label: 'the same for other files' });

    for (let at = 0; at < lines.length; at++) {
      if (matches(MERGED, lines[at])) {
        const end = endOfRun(lines, at, (line) => matches(STAT, line));
        if (end - at > 2 * KEPT_STATS) selection.cut(at + 1 + KEPT_STATS, end, 'files changed');
      } else if (lines[at]?.startsWith(DETACHED.first)) {
        const advice = lines.slice(at, at + DETACHED.most);
        const last = advice.findIndex((line) => line.startsWith(DETACHED.last));
        // The first paragraph says what state the repository is in.
        selection.drop(at + advice.indexOf(''), at + last, 'hints');
      }
    }
  },
};
