import type { Progress } from '@tf/codemap';

const REDRAW_MS = 200;

/** A line on a terminal for an index that takes long enough to notice. */
export function showProgress() {
  let drawnAt = Date.now();
  let isDrawn = false;
  return {
    update({ done, total }: Progress): void {
      if (Date.now() - drawnAt < REDRAW_MS || !process.stderr.isTTY) return;
      process.stderr.write(`\rIndexing: ${done} of ${total} files`);
      drawnAt = Date.now();
      isDrawn = true;
    },
    clear(): void {
      if (isDrawn) process.stderr.write('\r\x1b[K');
    },
  };
}
