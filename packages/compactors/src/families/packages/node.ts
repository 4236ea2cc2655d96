import { runs } from '../../shared/commands.ts';
import { endOfRun, matches } from '../../shared/lines.ts';
import { dropSteps } from '../../shared/stretches.ts';
import type { Compactor, Page, Selection } from '../../types.ts';
import { cutPackageList, joinDeprecations } from './installer.ts';

const NPM_NOISE =
  /^(?:\d+ packages? (?:is|are) looking for funding| {2}run `npm fund` for details|npm notice(?: New .* version of npm.*| Changelog: .*| (?:To update run|Run) .*npm install -g npm.*| ?))$/;
const NPM_STEP = /^npm (?:http (?:fetch GET [23]\d\d|cache) |(?:error|ERR!) gyp (?:info|http) )/;
const NPM_LINE = /^npm (?:error|ERR!)(?! A complete log| Run ")/;
/** The lines of a peer conflict that only trace how a package came to be installed. */
const NPM_TRACE = /^npm (?:warn|WARN)(?: node_modules\/| {2,}\S| ?$)/;

export const npm: Compactor = {
  name: 'npm',
  command: runs('npm install|i|ci|add|update|uninstall'),
  sign: ['npm warn ', 'npm WARN ', 'npm notice', 'npm error Usage:', ' looking for funding'],
  select(page, selection) {
    joinDeprecations(page, selection, /^(npm (?:warn|WARN) deprecated )(\S+): /);
    dropSteps(page, selection, NPM_STEP, 'progress');
    dropNpmNotices(page, selection);
  },
};

function dropNpmNotices({ lines }: Page, selection: Selection): void {
  let isConflict = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    isConflict = /^npm warn/i.test(line) && (isConflict || line.includes(' ERESOLVE overriding'));
    if (isConflict && matches(NPM_TRACE, line)) selection.drop(at, at, 'dependency chains');
    else if (matches(NPM_NOISE, line)) selection.drop(at, at, 'notices');
    else if (matches(/^npm (?:error|ERR!) Options:$/, line)) {
      const end = endOfRun(lines, at, (next) => NPM_LINE.test(next));
      selection.cut(at, end, 'usage');
      at = end;
    }
  }
}

const PNPM_STEP =
  /^(?:(?:\S+ +\| )?Progress: resolved \d+, reused .*|Downloading \S+@\S+: .*B\/.*|Lockfile is up to date, resolution step is skipped)$/;

export const pnpm: Compactor = {
  name: 'pnpm',
  sign: ['Progress: resolved '],
  select(page, selection) {
    dropSteps(page, selection, PNPM_STEP, 'progress');
    page.lines.forEach((line, at) => {
      if (!line.startsWith('Packages: ') || !matches(/^[+-]+$/, page.lines[at + 1])) return;
      selection.drop(at + 1, at + 1, 'progress');
    });
    joinDeprecations(page, selection, /^(\sWARN\s+deprecated )(\S+): /);
    // A project's own list, which ends in a version. Any other line with a plus is not pnpm's.
    cutPackageList(page, selection, /^\+ (\S+) \d\S*(?: \(\S+ is available\))?$/);
  },
};

const YARN_STEP =
  /^(?:\[\d\/\d\] [A-Z][a-z ]+(?:\.json)?\.\.\.|➤ YN0000: [┌└] (?:\S.* step|Post-resolution validation|Completed.*)|➤ YN0013: │ .* will be fetched from .*)$/;

export const yarn: Compactor = {
  name: 'yarn',
  sign: ['] Resolving packages...', '➤ YN0000: '],
  select(page, selection) {
    const { lines } = page;
    dropSteps(page, selection, YARN_STEP, 'progress');
    joinDeprecations(page, selection, /^(warning )(?:\S+ > )*(\S+@\d\S*): /);
    // Only these lists: `yarn list` draws its answer with the same lines.
    const installed = lines.indexOf('info Direct dependencies');
    if (installed >= 0 && page.views.length === 0) {
      cutPackageList(page, selection, /^[├└]─ (@?[^@\s]+)@\S+$/);
    }
  },
};
