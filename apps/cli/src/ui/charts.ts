const BARS = ' ▁▂▃▄▅▆▇█';
const STEPS = BARS.length - 1;

const largest = (values: readonly number[]): number =>
  values.reduce((most, value) => Math.max(most, value), 0);

/** At most `width` values, each the peak of those that it stands for. */
function squeeze(values: readonly number[], width: number): number[] {
  const length = Math.min(width, values.length);
  const edge = (index: number) => Math.floor((index * values.length) / length);
  return Array.from({ length }, (_, index) => largest(values.slice(edge(index), edge(index + 1))));
}

/** A bar chart of `height` lines, the top one first. Values below zero draw as zero. */
export function curve(values: readonly number[], width: number, height: number): string[] {
  const peaks = squeeze(values, width);
  const top = largest(peaks) || 1;
  const levels = peaks.map((value) => Math.max(1, Math.round((value / top) * height * STEPS)));
  return Array.from({ length: height }, (_, line) => {
    const below = (height - 1 - line) * STEPS;
    return levels.map((level) => BARS[Math.max(0, Math.min(STEPS, level - below))]).join('');
  });
}

export const sparkline = (values: readonly number[], width: number): string =>
  curve(values, width, 1).join('');
