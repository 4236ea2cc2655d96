import { hasOption, operandsOf, runs } from '../../shared/commands.ts';
import { matches } from '../../shared/lines.ts';
import { eachStretch, layOut } from '../../shared/stretches.ts';
import { unboundedSource, unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

const view = unfiltered(runs('git log'));

const HEADER = /^(?:commit [\da-f]{40}|Merge: |Author: |Date: )/;
const MIN_COMMITS = 3;
const SHORT_HASH = 12;

/** Puts each commit's header on one line. Messages stay whole. */
export const gitLog: Compactor = {
  name: 'git-log',
  view,
  select(page, selection) {
    const { lines, segments } = page;
    const isFormatted = segments.some((git) => hasOption(git, /^--(?:format|pretty|no-abbrev)/));
    if (isFormatted || page.text.split('\nAuthor: ', MIN_COMMITS + 1).length <= MIN_COMMITS) return;
    const authors = new Set<string>();
    const field = (line: string) => {
      if (line.startsWith('commit '))
        return line.slice(0, 7 + SHORT_HASH) + line.replace(/^\w+ \w+/, '');
      if (line.startsWith('Date: ')) return line.slice(5).trim();
      if (!line.startsWith('Author: ')) return line;
      const isKnown = authors.has(line);
      authors.add(line);
      return isKnown ? line.slice(8, line.lastIndexOf(' <')) : line.slice(8);
    };
    layOut(
      page,
      selection,
      (line, at) =>
        (matches(HEADER, line) || (!line && lines[at - 1]?.startsWith('Date: '))) && [line],
      (rows) =>
        rows[0]?.[0]?.startsWith('commit ')
          ? [rows.flat().filter(Boolean).map(field).join(', ')]
          : undefined,
      'full hashes',
    );
  },
};

/** Options by which the agent chose the commits, or a format in which they cannot be counted. */
const CHOSEN =
  /^(?:-\d|-[nSGL]|--(?:max-count|since|after|until|before|grep|author|reverse|not|format|pretty(?!=oneline)))/;
const GRAPH = '^(?:[|/\\\\_ ]{0,80}\\*[|/\\\\ ]{1,80})?';
const FULL = new RegExp(`${GRAPH}commit [\\da-f]{40}`);
const ONE_LINE = new RegExp(`${GRAPH}[\\da-f]{7,64} `);
const KEPT = { commits: 10, characters: 5000 };

export const capGitLog: Compactor = {
  name: 'cap-git-log',
  view,
  select(page, selection) {
    const git = unboundedSource(page);
    if (!git || page.text.length < 2 * KEPT.characters || hasOption(git, CHOSEN)) return;
    if (operandsOf(git).some((word) => /\.\.(?!\/)|^\^/.test(word))) return;

    const commit = hasOption(git, /^--(?:pretty=)?oneline$/) ? ONE_LINE : FULL;
    let [commits, size, isFull] = [0, 0, false];
    eachStretch(
      page,
      selection,
      (line) => {
        const starts = commit.test(line);
        isFull ||= starts && ++commits > KEPT.commits && size > KEPT.characters;
        size += line.length + 1;
        return isFull && !/^(?:error|fatal|warning): /.test(line) && (starts ? 'start' : 'rest');
      },
      (rows, from, to) =>
        selection.cut(from, to, `${rows.filter((row) => row === 'start').length} older commits`),
    );
  },
};
