import type { Config } from '@tf/engine';
import { rulesText } from '@tf/guards';

type Choices = Pick<Config, 'rules' | 'terse'>;

// These files are shared through git, so they name no path of one machine.
const COMMANDS = [
  'Where the `tforge` command is installed:',
  '- `tforge read NAME path#NAME path:40-80` shows many symbols and ranges in one call.',
  '- `tforge recall WORDS` searches earlier sessions. Try it before redoing past work.',
  '- `tforge exec -- CMD` shortens the output of a build or a test run. Use it for nothing else.',
];

const rulesOf = ({ rules, terse }: Choices): string[] => (rules ? [rulesText(terse), ''] : []);

/** What stands between the marks in AGENTS.md. */
export const blockText = (choices: Choices): string =>
  [...rulesOf(choices), ...COMMANDS].join('\n');

export const skillText = (choices: Choices): string => `---
name: tforge
description: Spend fewer tokens on code with the tforge command. Use it to read symbols or line ranges instead of whole files, to search earlier sessions before redoing work, and to shorten the output of builds and tests.
license: MIT
compatibility: Needs the tforge command on the PATH.
---

# tforge

${blockText(choices)}

\`exec\` keeps the command's exit code. Give it one program and its arguments, with no pipe or redirect,
and never use it to run a command that you were refused. A shortened output ends with a note that names
an id: \`tforge show ID\` prints all of it, and \`--grep RE\` or \`--lines A-B\` a part.

If \`tforge\` is not found, work without it.
`;
