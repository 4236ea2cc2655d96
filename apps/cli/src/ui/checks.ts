import type { Check } from '@tf/engine';
import colors from 'picocolors';

const PAINT = { ok: colors.green, off: colors.dim, warn: colors.yellow, fail: colors.red };

export function printChecks(checks: readonly Check[]): void {
  for (const { name, status, detail, remedy } of checks) {
    const fix = remedy
      ? `. To leave that to it: tforge config set ${remedy.key} ${remedy.value}`
      : '';
    console.log(`${PAINT[status](status.padEnd(4))}  ${name.padEnd(11)}  ${detail}${fix}`);
  }
}
