import { runs } from '../../shared/commands.ts';
import { dropSteps } from '../../shared/stretches.ts';
import type { Compactor } from '../../types.ts';
import { cutPackageList } from './installer.ts';

/** A requirement that was already there stays, unless something else pulled it in. */
const PIP_STEP =
  /^(?:Collecting \S|Requirement already satisfied: .* \(from |(?: {2})?(?:Downloading|Using cached) \S+ \([\d.]+ (?:bytes|[kMG]B)\)$| {2,5}(?:[━╸╺][━╸╺ ]*|\|[█-▏ ]+\| )[\d./]+ ?(?:bytes|[kMG]B)| {2}(?:Installing (?:build|backend) dependencies|Getting requirements to build|Preparing (?:editable )?metadata|Checking if build backend|Building (?:wheel|editable) for).*(?:done|started|'done')$| {2}(?:Created wheel for|Stored in directory:|Obtaining dependency information for|Attempting uninstall:) | {4}(?:Found existing installation:|Uninstalling) |Building wheels for collected packages: )/;

export const pip: Compactor = {
  name: 'pip',
  command: runs('pip|pip3 install|download|wheel'),
  sign: ['Installing collected packages: ', 'Requirement already satisfied: ', '\nCollecting '],
  select(page, selection) {
    const { lines } = page;
    // Other programs say "Collecting" too.
    if (!/\.whl|\.tar\.gz|already satisfied: /.test(page.text)) return;
    // A failed build does not name its package. Only the last one collected tells which it was.
    const failure = lines.findIndex((line) => /^ *(?:error|ERROR): /.test(line));
    const culprit = lines.findLastIndex(
      (line, at) => at < failure && line.startsWith('Collecting '),
    );
    selection.protect(culprit, culprit);
    dropSteps(page, selection, PIP_STEP, 'progress');
    const installed = lines.findLastIndex((line) => line.startsWith('Successfully installed '));
    for (let at = 0; at < installed; at++) {
      if (lines[at]?.startsWith('Installing collected packages: '))
        selection.drop(at, at, 'progress');
    }
  },
};

const UV_STEP =
  /^ *(?:Download(?:ing|ed) [\w.-]+(?: \([\d.]+[KMG]iB\))?|Prepared \d+ packages? in \S+)$/;

/** Also what `uv run` prints before the program starts. A changed version keeps both its lines. */
export const uv: Compactor = {
  name: 'uv',
  sign: /^(?:Installed|Prepared) \d+ packages? in \d/m,
  select(page, selection) {
    dropSteps(page, selection, UV_STEP, 'progress');
    page.lines.forEach((line, at) => {
      if (line.startsWith(' - ') && line.includes('==')) selection.protect(at, at + 1);
    });
    cutPackageList(page, selection, /^ \+ ([\w.-]+)==\S+$/);
  },
};
