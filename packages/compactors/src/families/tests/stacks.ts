import * as frames from '../../shared/frames.ts';
import type { Compactor } from '../../types.ts';

const runtimes: [name: string, sign: string[], format: frames.FrameFormat][] = [
  ['node', ['(node:', 'at node:', 'node_modules/', 'node_modules\\'], frames.nodeFrames],
  ['python', ['Traceback (most recent call last):'], frames.pythonFrames],
  ['jvm', ['\tat '], frames.jvmFrames],
  ['dotnet', ['   at System.', '   at Microsoft.'], frames.dotnetFrames],
  ['go', ['\ngoroutine '], frames.goFrames],
  ['rust', ['stack backtrace:'], frames.rustFrames],
  ['ruby', ['\tfrom '], frames.rubyFrames],
  ['php', ['\n#0 '], frames.phpFrames],
];

/** Stacks from any program, or from a runner that stopped before its report. */
export const stacks: readonly Compactor[] = runtimes.map(([name, sign, format]) => ({
  name: `${name}-stack`,
  sign,
  select: ({ lines }, selection) =>
    frames.cutLibraryFrames(lines, selection, format, { from: 0, to: lines.length - 1 }),
}));
