import { runs } from '../../shared/commands.ts';
import { endOfRun, matches } from '../../shared/lines.ts';
import { dropSteps } from '../../shared/stretches.ts';
import type { Compactor } from '../../types.ts';

const STEP =
  /^(?:(?:Get|Hit):\d+ \S+ .*|(?:Reading (?:package lists|state information)|Building dependency tree|Solving dependencies|Preconfiguring packages )\.\.\.(?: Done)?|Need to get .* of archives\.|Fetched .*B in .*|Selecting previously unselected package \S+|\(Reading database \.\.\. .*|Preparing to unpack \S+ \.\.\.|(?:Unpacking|Setting up|Processing triggers for) \S+ \(\S+\)(?: over \(\S+\))? \.\.\.|update-alternatives: using .* in auto mode|debconf: (?:delaying package configuration|falling back to frontend|\(.*\)$).*|Extracting templates from packages: 100%)$/;
/** The additional packages are all among the new ones, which stay. */
const OPTIONAL =
  /^(?:Suggested packages|Recommended packages|The following additional packages will be installed):$/;

/** What is installed, upgraded or removed stays, with the counts and every error. */
export const apt: Compactor = {
  name: 'apt',
  command: runs('apt|apt-get install|update|upgrade|dist-upgrade|remove', 'dpkg'),
  sign: ['Reading package lists...', 'Preparing to unpack ', 'Processing triggers for '],
  select(page, selection) {
    const { lines } = page;
    dropSteps(page, selection, STEP, 'progress');
    for (let at = 0; at < lines.length; at++) {
      if (!matches(OPTIONAL, lines[at])) continue;
      const end = endOfRun(lines, at, (line) => line.startsWith('  '));
      selection.drop(at, end, 'related packages');
      at = end;
    }
  },
};
