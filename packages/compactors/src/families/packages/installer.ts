import { matches } from '../../shared/lines.ts';
import { eachStretch, layOut } from '../../shared/stretches.ts';
import type { Page, Selection } from '../../types.ts';

const MAX_LISTED = 10;
const MAX_ENTRY = 200;

/** Cuts a long list of installed packages, except for those that the command names. */
export function cutPackageList(page: Page, selection: Selection, entry: RegExp): void {
  const named = new Set(
    page.segments.flatMap(({ args }) => args.map((arg) => arg.replace(/(?<=.)[@=<>~![].*/, ''))),
  );
  eachStretch(
    page,
    selection,
    (line) => line.length < MAX_ENTRY && entry.exec(line)?.[1],
    (rows, from) => {
      if (rows.length <= MAX_LISTED) return;
      rows.forEach((name, at) => {
        if (!named.has(name)) selection.drop(from + at, from + at, 'packages');
      });
    },
  );
}

const SECURITY = /secur|vulnerab|CVE-|malicious/i;

/** Names all deprecated packages on one line. A warning about security stays as it is. */
export function joinDeprecations(page: Page, selection: Selection, warning: RegExp): void {
  const write = (rows: RegExpExecArray[]) => {
    const serious = rows.filter(({ input }) => SECURITY.test(input));
    const others = rows.filter(({ input }) => !SECURITY.test(input));
    if (others.length < 3) return undefined;
    const names = others.map(([, , name]) => name).join(', ');
    return [...serious.map(({ input }) => input), `${others[0]?.[1]}${names}`];
  };
  layOut(
    page,
    selection,
    (line) => matches(warning, line) && warning.exec(line),
    write,
    'the reasons for deprecation',
  );
}
