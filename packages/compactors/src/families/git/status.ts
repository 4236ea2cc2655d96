import { runs } from '../../shared/commands.ts';
import { groupByFolder, unpad } from '../../shared/layouts.ts';
import { matches } from '../../shared/lines.ts';
import { unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

/** Advice on how to go on with a merge, a rebase or a bisection also names the state, and stays. */
const HINT = /^ {2}\(use "git (?:add|add\/rm|restore|rm|push|pull|checkout --|reset HEAD)\b.*\)$/;

/** Also the status that `stash pop` and an empty `commit` print. */
export const gitStatus: Compactor = {
  name: 'git-status',
  sign: ['  (use "git '],
  view: unfiltered(runs('git status')),
  select({ lines }, selection) {
    lines.forEach((line, at) => {
      if (matches(HINT, line)) selection.drop(at, at, 'hints');
    });
  },
};

export const gitRefs: Compactor = {
  name: 'git-refs',
  view: unfiltered(runs('git branch|tag', 'git worktree|stash list')),
  select(page, selection) {
    if (page.views.some(({ source }) => source.program !== 'git')) return;
    unpad(page, selection, /^[*+ ]{0,2}\S{1,300} {2,300}[\da-f]{7,64} /);
    // A diff's context lines can look like branch names.
    if (!page.text.includes('\n@@ ')) groupByFolder(page, selection);
  },
};
