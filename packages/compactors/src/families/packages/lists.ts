import { operandsOf, runs } from '../../shared/commands.ts';
import { branchWidth, indentTree, unpad } from '../../shared/layouts.ts';
import { groupNeighbours, layOut } from '../../shared/stretches.ts';
import { lineByLine, unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

const drawsTree = unfiltered(runs('npm|pnpm|yarn ls|list', 'uv tree', 'uv pip tree'));

export const packageTree: Compactor = {
  name: 'package-tree',
  view: drawsTree,
  select(page, selection) {
    if (!page.views.every(drawsTree)) return;
    // `npm ls ms` asks who depends on it, which is just what these lines tell.
    if (
      page.views.every(({ source }) =>
        operandsOf(source).every((word, at) => !at || /^\d+$/.test(word)),
      )
    ) {
      page.lines.forEach((line, at) => {
        if (line.endsWith(' deduped') && branchWidth(line) > 0) selection.drop(at, at, 'deduped');
      });
    }
    indentTree(page, selection);
  },
};

const printsTable = lineByLine(runs('pip|pip3 list', 'uv pip list'));

export const pipList: Compactor = {
  name: 'pip-list',
  view: printsTable,
  select(page, selection) {
    if (page.views.every(printsTable))
      unpad(page, selection, /^[\w.-]{1,100} {1,100}(?:\d|Version)/);
  },
};

/** The name, the suites, the version, and the architecture with the state. */
const DEBIAN = /^([a-z\d][a-z\d+.-]*)\/(\S+) (\d\S*) (\w+(?: \[.*\])?)$/;

export const aptList: Compactor = {
  name: 'apt-list',
  view: lineByLine(runs('apt list')),
  select(page, selection) {
    const kindOf = ([, , suites, , state]: RegExpExecArray) => `${suites} ${state}`;
    layOut(
      page,
      selection,
      (line) => DEBIAN.exec(line),
      (rows) =>
        groupNeighbours(
          rows.toSorted((a, b) => Number(kindOf(a) > kindOf(b)) - Number(kindOf(a) < kindOf(b))),
          kindOf,
        ).map(
          ([kind, packages]) =>
            `${kind}: ${packages.map(([, name, , version]) => `${name} ${version}`).join(', ')}`,
        ),
    );
  },
};
