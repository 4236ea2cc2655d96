import { isBlank } from '../shared/lines.ts';
import type { Compactor } from '../types.ts';

/** A few equal lines are more often rows of data than noise. */
const MIN_REPEATS = 5;

/** Of a run of identical lines, keeps the first. The marker gives the count, so no fact is lost. */
export const repeats: Compactor = {
  name: 'repeats',
  select({ lines, views }, selection) {
    if (views.length > 0) return;
    let from = 0;
    for (let at = 1; at <= lines.length; at++) {
      if (lines[at] === lines[from] && selection.isOpen(at) && selection.isOpen(from)) continue;
      if (at - from > MIN_REPEATS) {
        selection.cut(from + 1, at - 1, isBlank(lines[from] ?? '') ? 'blank' : 'same as above');
      }
      from = at;
    }
  },
};
