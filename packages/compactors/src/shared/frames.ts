import type { Selection } from '../types.ts';
import { matches } from './lines.ts';

/** How a runtime prints a stack. */
export interface FrameFormat {
  /** The line of a frame that gives its file. */
  location: RegExp;
  /** Tells the locations that are not the user's code. */
  library: RegExp;
  /** The line above the location, where a frame takes two. */
  title?: RegExp;
}

export const nodeFrames: FrameFormat = {
  location: /^ +(?:at|❯) .*(?::\d+:\d+\)?|\(<anonymous>\))$/,
  library: /[ (\\/]node_modules[\\/]|[ (]node:|\(<anonymous>\)$/,
};

export const rustFrames: FrameFormat = {
  location: /^ +at \S+:\d+:\d+$/,
  library: /^ +at \/rustc\/|[\\/]\.cargo[\\/]registry[\\/]/,
  title: /^ +\d+: /,
};

/** Cuts library frames, except the one on top of a stack, which says where it was thrown. */
export function cutLibraryFrames(
  lines: readonly string[],
  selection: Selection,
  format: FrameFormat,
  from: number,
  to: number,
): void {
  let lastFrame = Number.NaN;
  for (let at = from; at <= to; at++) {
    if (!matches(format.location, lines[at])) continue;
    const start = matches(format.title, lines[at - 1]) ? at - 1 : at;
    if (start === lastFrame + 1 && matches(format.library, lines[at])) {
      selection.cut(start, at, 'library frames');
    }
    lastFrame = at;
  }
}
