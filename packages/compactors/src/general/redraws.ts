import { ALARM } from '../shared/lines.ts';
import type { Compactor } from '../types.ts';

/** A percentage, a count, a rate or a spinner. Other text with bare returns may be data. */
const PROGRESS = /\d ?%|\d\/\d|B\/s|[⠁-⣿]/;

/** Of a line that was drawn over and over, keeps what a terminal would end up showing. */
export const redraws: Compactor = {
  name: 'redraws',
  select({ text, lines }, selection) {
    if (!text.includes('\r')) return;
    lines.forEach((line, at) => {
      const start = line.trimEnd().lastIndexOf('\r') + 1;
      if (start === 0) return;
      const overdrawn = line.slice(0, start);
      if (PROGRESS.test(overdrawn) && !ALARM.test(overdrawn)) {
        selection.shorten(at, 0, line.length - start);
      }
    });
  },
};
