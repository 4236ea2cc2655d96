import { hasOption, runs } from '../../shared/commands.ts';
import { matches } from '../../shared/lines.ts';
import { lastDrawn } from '../../shared/stretches.ts';
import { unfiltered } from '../../shared/views.ts';
import type { Compactor, Page, Selection } from '../../types.ts';

const METER_HEAD = /^ +(?:% Total +% Received|Dload +Upload) /;
const METER = /^(?=.{60,100}$)[ \d.kMGT]{20,60}(?: +[\d:-]{7,8}){1,3} +[\d.]+[kMGT]?$/;
const HANDSHAKE =
  /^(?:[{}] \[\d+ bytes data\]|\* (?:TLSv[\d.]+|\(\d+\)) \((?:IN|OUT)\), TLS (?:handshake|change).*)$/;
const DECORATION = /^\s*<(style|svg)\b/;

/** The status, the headers and the text of the body all stay. */
export const curl: Compactor = {
  name: 'curl',
  // With `-o`, a file or a pipe takes the body, and the meter is still shown.
  command: runs('curl'),
  view: unfiltered((segment) => segment.program === 'curl' && !hasOption(segment, /^--help/)),
  select(page, selection) {
    const isHealthy = !page.exitCode && !page.text.includes('curl: (');
    const hasMeter = page.text.includes('% Total');
    const isVerbose = page.text.includes('TLS');
    page.lines.forEach((line, at) => {
      // A row of the body may hold numbers and times too, but is not drawn over.
      const isMeter =
        hasMeter && matches(line.includes('\r') ? METER : METER_HEAD, lastDrawn(line));
      if (isMeter) selection.drop(at, at, 'progress');
      else if (isHealthy && isVerbose && matches(HANDSHAKE, line))
        selection.drop(at, at, 'TLS records');
    });
    if (page.views.length === 1 && /<!doctype html/i.test(page.text.slice(0, 4000))) {
      cutDecoration(page, selection);
    }
  },
};

function cutDecoration({ lines }: Page, selection: Selection): void {
  let open: { at: number; tag: string } | undefined;
  lines.forEach((line, at) => {
    const tag = open?.tag ?? DECORATION.exec(line)?.[1];
    if (!tag) return;
    open ??= { at, tag };
    if (!line.includes(`</${tag}>`)) return;
    selection.cut(open.at + 1, at - 1, tag);
    open = undefined;
  });
}
