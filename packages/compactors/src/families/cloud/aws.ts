import { capListing, folderOf } from '../../shared/cap.ts';
import { hasOption, runs } from '../../shared/commands.ts';
import { unpad } from '../../shared/layouts.ts';
import { matches } from '../../shared/lines.ts';
import { eachStretch, groupNeighbours, lastDrawn, layOut } from '../../shared/stretches.ts';
import { unboundedSource, unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';

/** The time and the size, the key's folder, and its name. */
const OBJECT = /^(\d{4}-\d\d-\d\d [\d:]{8}) +(\d[\d.]*(?: (?:Bytes?|[KMGT]iB))?) (.*\/)?([^/]+)$/;
const COPIED = /^(?:upload|download|copy): /;
const KEPT_COPIES = 5;

/** JSON, which every other service answers in, has a compactor of its own. */
export const awsS3: Compactor = {
  name: 'aws-s3',
  view: unfiltered(runs('aws s3 ls|cp|sync')),
  select(page, selection) {
    // Deletions, moves and dry runs begin with other words, and all stay.
    eachStretch(
      page,
      selection,
      (line) => matches(COPIED, lastDrawn(line)) && !line.includes(' failed: ') && line,
      (rows, from, to) => {
        if (rows.length <= 2 * KEPT_COPIES) return;
        const kept = rows.slice(0, KEPT_COPIES).map((line) => lastDrawn(line).trimEnd());
        selection.rewrite(from, from + KEPT_COPIES - 1, kept, 'progress');
        selection.cut(from + KEPT_COPIES, to, 'more files copied');
      },
    );
    layOut(
      page,
      selection,
      (line) => OBJECT.exec(line),
      (rows) =>
        groupNeighbours(rows, ([, , , folder]) => folder).flatMap(([folder, objects]) =>
          folder && objects.length > 1
            ? [folder, ...objects.map(([, time, size, , name]) => `  ${time} ${size} ${name}`)]
            : objects.map(([, time, size, , name]) => `${time} ${size} ${folder}${name}`),
        ),
    );
  },
};

export const capS3: Compactor = {
  name: 'cap-s3',
  view: unfiltered(runs('aws s3 ls')),
  select(page, selection) {
    if (!unboundedSource(page)) return;
    capListing(page, selection, {
      unit: 'objects',
      groupOf(line) {
        const object = OBJECT.exec(line);
        return object ? folderOf(object[3] ?? '') : undefined;
      },
    });
  },
};

export const awsTable: Compactor = {
  name: 'aws-table',
  view: unfiltered((aws) => aws.program === 'aws' && hasOption(aws, /^(?:--output=)?table$/)),
  select(page, selection) {
    if (page.views.length === 1) unpad(page, selection, /^\|.*\|$/);
  },
};
