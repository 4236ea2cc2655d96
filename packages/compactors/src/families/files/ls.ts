import { noteOf } from '../../markers.ts';
import { capListing, folderOf } from '../../shared/cap.ts';
import { hasOption, runs } from '../../shared/commands.ts';
import { layOut } from '../../shared/stretches.ts';
import { lineByLine, unboundedSource, unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

const lists = runs('ls');
/** The mode, the owner and group, and the rest from the size on. */
const LONG = /^([-dlcbps][-rwxsStT]{9}[.+@]?) +\d+ (\S+ +\S+) +(\d\S* .*)$/;
const NO_ENTRY = /^(?:total \d|(?:d.{9,80} )?\.\.?$)/;
const MIN_ROWS = 8;

export const ls: Compactor = {
  name: 'ls',
  view: lineByLine(lists),
  select(page, selection) {
    const write = (rows: RegExpExecArray[]) => {
      if (rows.length < MIN_ROWS) return undefined;
      const usual = rows.at(-1)?.[2] ?? '';
      return [
        noteOf(`owner and group are ${usual.replace(/ +/, ' ')} unless shown`),
        ...rows.map(
          ([, mode, owner, rest]) => `${mode} ${owner === usual ? '' : `${owner} `}${rest}`,
        ),
      ];
    };
    layOut(page, selection, (line) => LONG.exec(line), write, 'link counts');
  },
};

export const capLs: Compactor = {
  name: 'cap-ls',
  view: unfiltered(lists),
  select(page, selection) {
    const source = unboundedSource(page);
    if (!source || !hasOption(source, /^-[a-zA-Z1]*R|^--recursive/)) return;
    const root = source.args.find((arg) => !arg.startsWith('-')) ?? '.';
    let folder = `${root}/`;
    capListing(page, selection, {
      unit: 'entries',
      groupOf(line) {
        if (line.endsWith(':')) folder = folderOf(`${line.slice(0, -1)}/`, root);
        return line.includes(': ') ? undefined : folder;
      },
      counts: (line) => line !== '' && !line.endsWith(':') && !NO_ENTRY.test(line),
    });
  },
};
