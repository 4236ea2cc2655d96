import { headTail } from '../../general/head-tail.ts';
import { hasOption, runs } from '../../shared/commands.ts';
import { unboundedSource, unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

const view = unfiltered(
  runs(
    'docker|podman|kubectl|docker-compose logs',
    'docker|podman compose|container logs',
    'aws logs tail',
  ),
);
const TIME = /\d\d:\d\d:\d\d(?:[.,]\d{1,9})?/;
const MIN_REPEATS = 5;

/** Of neighbours that differ only in their time of day, keeps the first and the last. */
export const logs: Compactor = {
  name: 'logs',
  view,
  select({ lines, views }, selection) {
    if (!views.every(view)) return;
    let from = 0;
    let previous: string | undefined;
    for (let at = 0; at <= lines.length; at++) {
      const message = selection.isOpen(at) ? lines[at]?.replace(TIME, '') : undefined;
      if (message !== undefined && message === previous) continue;
      if (at - from >= MIN_REPEATS) selection.cut(from + 1, at - 2, 'the same but for the time');
      [from, previous] = [at, message];
    }
  },
};

export const capLogs: Compactor = {
  name: 'cap-logs',
  view,
  select(page, selection) {
    const source = unboundedSource(page);
    if (!source || hasOption(source, /^--(?:tail|since|until|limit-bytes|filter-pattern)/)) return;
    // To docker `-n` is a count, and to kubectl a namespace.
    if (source.program !== 'kubectl' && hasOption(source, /^-n/)) return;
    headTail.select({ ...page, views: [] }, selection);
  },
};
