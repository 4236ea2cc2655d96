import { ALARM } from '../shared/lines.ts';
import type { Compactor } from '../types.ts';

const MIN_STEPS = 5;
const PERCENT = /(\d{1,3}(?:\.\d{1,3})?) ?%/;
const BAR = /[[|][ #=>.█▉▊▋▌▍▎▏▓▒░-]{8,100}[\]|]|[█▓▒░━#]{8}|% \(\d+\/\d+\)/;

interface Step {
  /** The text before the gauge and the words after it. Rows of a chart differ here. */
  label: string;
  percent: number;
}

/** Of a progress bar that printed a line for each step, keeps the last. */
export const progress: Compactor = {
  name: 'progress',
  select({ text, lines }, selection) {
    if (!text.includes('%')) return;
    let from = 0;
    let previous: Step | undefined;
    for (let at = 0; at <= lines.length; at++) {
      const step = selection.isOpen(at) ? readStep(lines[at] ?? '') : undefined;
      if (!step || step.label !== previous?.label || step.percent < previous.percent) {
        if (at - from >= MIN_STEPS) selection.cut(from, at - 2, 'progress');
        from = at;
      }
      previous = step;
    }
  },
};

function readStep(line: string): Step | undefined {
  const percent = line.includes('%') ? PERCENT.exec(line) : null;
  const bar = percent ? line.search(BAR) : -1;
  if (!percent || bar < 0 || ALARM.test(line)) return undefined;
  const gauge = Math.min(percent.index, bar);
  const label = line.slice(0, gauge).trim() + line.slice(gauge).replace(/\P{L}+/gu, '');
  return { label, percent: Number(percent[1]) };
}
