import { hasOption, runs } from '../../shared/commands.ts';
import { tabulate } from '../../shared/layouts.ts';
import { matches } from '../../shared/lines.ts';
import { layOut } from '../../shared/stretches.ts';
import { unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

const printsTable = runs(
  'docker|podman ps|images',
  'docker|podman compose|container|image|volume|network ps|ls',
  'kubectl get|top',
);
const HEADS = /^[A-Z][A-Z\d()%/ -]* {3}[A-Z][A-Z\d()%/ -]*$/;
const HEAD = /\S+(?: \S+)*/g;

/** The aligned tables of docker and kubectl. Every row and every value stays. */
export const table: Compactor = {
  name: 'table',
  view: unfiltered((segment) => printsTable(segment) && !hasOption(segment, /yaml|json|template/)),
  select(page, selection) {
    let starts: number[] = [];
    const read = (line: string) => {
      const isHead = matches(HEADS, line);
      if (isHead) starts = [...line.matchAll(HEAD)].map(({ index }) => index);
      // A cell may be empty or hold spaces, so only its place says which column it is in.
      const isAligned = starts.every((start) => !start || !line.slice(start - 2, start).trim());
      if (!isAligned || line.length <= (starts[1] ?? Infinity)) starts = [];
      const cells = starts.map((start, at) => line.slice(start, starts[at + 1]).trim());
      return cells.length > 0 && { isHead, cells };
    };
    layOut(page, selection, read, ([heads, ...rows]) =>
      heads?.isHead && !rows.some(({ isHead }) => isHead)
        ? tabulate(
            rows.map(({ cells }) => cells),
            heads.cells,
          )
        : undefined,
    );
  },
};
