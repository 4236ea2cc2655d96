import { ORDINARY_SIZE } from '../shared/lines.ts';
import type { Compactor } from '../types.ts';

const MAX_LINE = 4000;
const HEAD = 1500;
const TAIL = 500;

/** In long output, keeps both ends of a line such as minified code or an encoded blob. */
export const longLines: Compactor = {
  name: 'long-lines',
  select({ text, lines, views }, selection) {
    if (text.length <= ORDINARY_SIZE || views.length > 0) return;
    for (let at = 0; at < lines.length; at++) {
      if ((lines[at] ?? '').length > MAX_LINE) selection.shorten(at, HEAD, TAIL);
    }
  },
};
