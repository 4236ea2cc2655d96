import type { Segment } from '@tf/shell';
import { hasOption, runs } from '../../shared/commands.ts';
import { tabulate } from '../../shared/layouts.ts';
import { ALARM, matches } from '../../shared/lines.ts';
import { eachStretch, groupNeighbours, layOut } from '../../shared/stretches.ts';
import { lineByLine, unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

export const isPlain = (gh: Segment) => !hasOption(gh, /^--(?:json|help)/);
const lists = runs('gh run|pr|issue|release|workflow|repo list');

export const ghList: Compactor = {
  name: 'gh-list',
  view: unfiltered((gh) => lists(gh) && isPlain(gh)),
  select(page, selection) {
    if (page.views.length > 1) return;
    layOut(page, selection, (line) => line.includes('\t') && line.split('\t'), tabulate);
  },
};

const showsRun = runs('gh run view|watch', 'gh pr checks');
const REFRESH = /^Refreshing (?:run|checks) status every /;

export const ghRun: Compactor = {
  name: 'gh-run',
  view: unfiltered((gh) => showsRun(gh) && isPlain(gh)),
  select(page, selection) {
    if (page.views.length > 1) return;
    const first = page.lines.findIndex((line) => matches(REFRESH, line));
    const last = page.lines.findLastIndex((line) => matches(REFRESH, line));
    if (first < last) selection.cut(first, last - 1, 'earlier refreshes');
    if (page.views.some(({ source }) => hasOption(source, /^(?:-v|--verbose|-j|--job)/))) return;
    eachStretch(
      page,
      selection,
      (line) => line.startsWith('  ✓ '),
      (_, from, to) => selection.cut(from, to, 'passing steps'),
    );
  },
};

/** The job and the step, which `gh run view --log` adds, and then the runner's timestamp. */
const LOGGED = /^([^\t]{1,200}\t[^\t]{1,200}\t)?\uFEFF?\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z(?: |$)/;
/** gh prints a log's escape bytes as `^[`. */
const COLOUR = /\^\[\[[\d;]{0,20}m/g;
const SETUP =
  /Z ##\[group\](?:Operating System|Runner Image(?: Provisioner)?|Getting Git version info|Initializing the repository|Disabling automatic garbage collection|Setting up auth|Fetching the repository|Determining the checkout info)$/;

const fetchesLog = (gh: Segment) =>
  (runs('gh run view')(gh) && hasOption(gh, /^--log/)) ||
  (runs('gh api')(gh) && hasOption(gh, /\/jobs\/\d+\/logs$/));

export const ghLog: Compactor = {
  name: 'gh-log',
  view: lineByLine(fetchesLog),
  select(page, selection) {
    let start = -1;
    page.lines.forEach((line, at) => {
      if (start < 0) start = matches(SETUP, line) ? at : -1;
      else if (line.endsWith('Z ##[endgroup]')) {
        if (page.views.every(unfiltered(fetchesLog))) selection.drop(start, at, 'runner setup');
        start = -1;
      } else if (ALARM.test(line) || !LOGGED.test(line)) start = -1;
    });

    let heading = '';
    const write = (rows: RegExpExecArray[]) =>
      groupNeighbours(rows, ([, step]) => step).flatMap(([step, logged]) => {
        const texts = logged.map(({ 0: lead, input }) =>
          input.slice(lead.length).replace(COLOUR, ''),
        );
        if (step === heading) return texts;
        heading = step;
        // The first line of each step keeps its job and its time.
        return [logged[0]?.input.replace(COLOUR, '') ?? '', ...texts.slice(1)];
      });
    layOut(page, selection, (line) => LOGGED.exec(line), write, 'the step and time of each line');
  },
};
