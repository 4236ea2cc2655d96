import { capListing, folderOf } from '../../shared/cap.ts';
import { hasOption, runs } from '../../shared/commands.ts';
import { branchWidth, indentTree } from '../../shared/layouts.ts';
import { unboundedSource, unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

const view = unfiltered(runs('tree'));
const LEVEL_WIDTH = 4;

export const tree: Compactor = {
  name: 'tree',
  view,
  select(page, selection) {
    // A diff may hold a drawn tree too.
    if (!page.text.includes('\n@@ ')) indentTree(page, selection);
  },
};

export const capTree: Compactor = {
  name: 'cap-tree',
  view,
  select(page, selection) {
    const source = unboundedSource(page);
    if (!source || hasOption(source, /^-[a-zA-Z]*L/)) return;
    const names: string[] = [];
    let parent = { depth: 0, folder: '' };
    capListing(page, selection, {
      unit: 'entries',
      groupOf(line) {
        const width = branchWidth(line);
        const depth = Math.round(width / LEVEL_WIDTH);
        if (depth === 0) return undefined;
        names.length = depth - 1;
        if (depth !== parent.depth)
          parent = { depth, folder: folderOf(`${names.join('/') || '.'}/`) };
        names.push(line.slice(width));
        return parent.folder;
      },
    });
  },
};
