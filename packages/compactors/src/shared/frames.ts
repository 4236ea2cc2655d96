import type { Selection } from '../types.ts';
import { endOfRun, matches } from './lines.ts';
import { indentOf, type Span } from './spans.ts';

/** How a runtime prints a stack. */
export interface FrameFormat {
  /** The line of a frame that says where it is. */
  location: RegExp;
  /** Tells the locations that are not the user's code. When in doubt, they are the user's. */
  library: RegExp;
  /** The line above the location, where a frame takes two. */
  title?: RegExp;
  /** Whether lines below the location, indented further, quote its code. */
  hasSource?: boolean;
  isInnermostLast?: boolean;
}

const NODE_LIBRARY = /[ (\\/]node_modules[\\/]|[ (]node:|\((?:<anonymous>|native|index \d+)\)$/;

export const nodeFrames: FrameFormat = {
  location: /^\s+(?:at|❯) .*(?::\d+:\d+\)?|\((?:<anonymous>|native|index \d+)\))$/,
  library: NODE_LIBRARY,
};

/** In the YAML of TAP, frames have no "at". */
export const tapFrames: FrameFormat = {
  location: /^ {4,}[^ +-].*(?::\d+:\d+\)?|\((?:<anonymous>|index \d+)\))$/,
  library: NODE_LIBRARY,
};

export const PYTHON_LIBRARY =
  /[\\/](?:site|dist)-packages[\\/]|\/lib(?:64)?\/python\d\.\d+t?\/|\\Python\d+\\[Ll]ib\\|<frozen /;

export const pythonFrames: FrameFormat = {
  location: /^ +File "[^"]+", line \d+, in /,
  library: PYTHON_LIBRARY,
  hasSource: true,
  isInnermostLast: true,
};

export const rustFrames: FrameFormat = {
  location: /^ +at \S+:\d+:\d+$/,
  library: /^ +at \/rustc\/|[\\/]\.cargo[\\/]registry[\\/]|[\\/]rustlib[\\/]src[\\/]/,
  title: /^ +\d+: /,
};

export const goFrames: FrameFormat = {
  location: /^\t\S.*\.(?:go|s):\d+(?: \+0x[\da-f]+)?$/,
  library:
    /\/pkg\/mod\/|\/(?:[Gg]o|go-?1[\d.]+|libexec|x64)\/src\/(?:runtime|testing|reflect|net|sync|os|internal)\/|^\t_testmain\.go/,
  title: /^\S.*\)$|^created by /,
};

/** A frame names no path, so only well-known packages count, and never a test class in one. */
export const jvmFrames: FrameFormat = {
  location: /^(?:\[(?:info|error)\] )?\s*at [^\s(]+\([^()]*\)(?: ~?\[[^\]]*\])?$/,
  library:
    /at (?:app\/\/)?(?:javax?|jakarta|jdk|sun|com\.sun|kotlinx?|scala|sbt|junit|munit|(?:worker\.)?org\.(?:junit|testng|gradle|scalatest|mockito|assertj|hamcrest|springframework(?!\.samples)|hibernate|codehaus|apache\.(?:maven|catalina|tomcat|coyote)))\.(?![^(]*\(\w*(?:Tests?|Spec|IT)\.)/,
};

export const dotnetFrames: FrameFormat = {
  location: /^ {3,}\p{L}{2,4} [^\s(]+\(.*(?:\)|:\p{L}+ \d+\.?)$/u,
  library: /^ +\S+ (?:System|Microsoft|Xunit|NUnit|InvokeStub_\w+)\..*\)$/,
};

export const rubyFrames: FrameFormat = {
  location: /^\s+(?:# |from )[^:]+(?::[^:]+)?:\d+:in /,
  library: /\/gems\/[\w.-]{1,60}-\d|\/lib\/ruby\/|<internal:|\/bin\/(?:rspec|bundle):/,
};

export const phpFrames: FrameFormat = {
  location: /^#\d+ (?:\S+\(\d+\): |\{main\}|\[internal function\])/,
  library: /^#\d+ (?:\S*[\\/]vendor[\\/]|\/usr\/(?:share\/php|bin)\/|\{main\})/,
};

/** Cuts library frames, except the innermost of a stack, which says where it was thrown. */
export function cutLibraryFrames(
  lines: readonly string[],
  selection: Selection,
  format: FrameFormat,
  span: Span,
): void {
  const { location, library, title, hasSource, isInnermostLast } = format;
  const runs: Span[] = [];
  let previous: (Span & { isLibrary: boolean }) | undefined;
  for (let at = span.from; at <= span.to; at++) {
    if (!matches(location, lines[at])) continue;
    const frame = {
      from: matches(title, lines[at - 1]) ? at - 1 : at,
      to: hasSource ? endOfRun(lines, at, (line) => indentOf(line) > indentOf(lines[at])) : at,
      isLibrary: matches(library, lines[at]),
    };
    if (previous?.to === frame.from - 1) {
      const outer = isInnermostLast ? previous : frame;
      const run = runs.at(-1);
      if (outer.isLibrary && run?.to === outer.from - 1) run.to = outer.to;
      else if (outer.isLibrary) runs.push({ from: outer.from, to: outer.to });
    }
    previous = frame;
    at = frame.to;
  }
  // One line costs no more than its marker would.
  for (const { from, to } of runs) if (to > from) selection.cut(from, to, 'library frames');
}
