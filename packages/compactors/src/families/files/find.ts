import type { Segment } from '@tf/shell';
import { capListing, folderOf } from '../../shared/cap.ts';
import { hasOption, runs } from '../../shared/commands.ts';
import { groupByFolder } from '../../shared/layouts.ts';
import { lineByLine, unboundedSource } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';
import { NAMES_ONLY, searches } from './grep.ts';

const finds = runs('find|fd|fdfind', 'git ls-files');
const PRINTS_MORE = /^-(?:exec|ok|printf|print0|ls$|delete|[xXz]$|-exec|-help)/;

const listsPaths = (segment: Segment) =>
  (finds(segment) && !hasOption(segment, PRINTS_MORE)) ||
  (searches(segment) && hasOption(segment, NAMES_ONLY));

/**
 * The agent copies these paths into its next calls. Grouping about halves a list, and from this size
 * that pays for one more request, should the agent ask for them in full.
 */
const MIN_GROUPED = 8000;

const view = lineByLine(listsPaths);

export const find: Compactor = {
  name: 'find',
  view,
  select(page, selection) {
    if (page.text.length >= MIN_GROUPED && page.views.every(view)) groupByFolder(page, selection);
  },
};

export const capFind: Compactor = {
  name: 'cap-find',
  view,
  select(page, selection) {
    const source = unboundedSource(page);
    const isChosen = page.views.some(({ filters }) =>
      filters.some(({ program }) => program !== 'sort'),
    );
    if (!source || isChosen || hasOption(source, /^(?:--?max-?(?:depth|results)|-d$)/)) return;
    const root = source.program === 'find' ? source.args.find((arg) => !arg.startsWith('-')) : '';
    capListing(page, selection, {
      unit: 'paths',
      groupOf: (line) => (line && !line.includes(': ') ? folderOf(line, root) : undefined),
    });
  },
};
