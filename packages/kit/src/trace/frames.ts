import querystring from 'node:querystring';

export interface Frame {
  path: string;
  line: number;
}

/** Each has the groups `path` and `line`. A line of a trace is read by the first that matches it. */
const FORMS = [
  /File "(?<path>[^"]+)", line (?<line>\d+)/,
  // The JVM gives a file's name alone, and its folder is the package.
  /\bat (?:\S*\/)?(?<owner>[\w.]+)\.[\w$]+\.[^.(]+\((?<path>[\w$]+\.\w+):(?<line>\d+)\)/,
  /\bin (?<path>\S.*?\.\w+)(?::line | on line )(?<line>\d+)/,
  // These two may hold spaces, as brackets or the start of the line bound them.
  /\((?<path>(?:file:\/\/|[A-Za-z]:)?[/\\][^():]+\.\w+):(?<line>\d+)(?::\d+)?\)/,
  /^\s*(?:at (?:async )?|#\d+ |\[\w+\] )?(?<path>(?:file:\/\/\/?)?(?:[A-Za-z]:)?[/\\][^():]+\.\w+)[:(]\[?(?<line>\d+)/,
  /(?<![^\s"'(<[=])(?<path>[^\s"'()<>[\]=]+\.[A-Za-z]\w*)(?:\?[\w=&]*)?[:(]\[?(?<line>\d+)/,
];

const MAX_LINE_CHARS = 1000;

function frameIn(text: string): Frame[] {
  for (const form of FORMS) {
    const { path, line, owner } = form.exec(text)?.groups ?? {};
    if (!path) continue;
    const folder = owner ? `${owner.replaceAll('.', '/')}/` : '';
    const local = path.startsWith('file://')
      ? querystring.unescape(path).slice('file://'.length)
      : path;
    return [{ path: folder + local.replaceAll('\\', '/'), line: Number(line) }];
  }
  return [];
}

/** The places that some output names, with each stack's innermost first. */
export function framesIn(output: string): Frame[] {
  const frames: Frame[] = [];
  // Python prints the innermost last, and so does pytest.
  let stackStart: number | undefined;
  for (const text of output.split('\n')) {
    if (/^Traceback \(most recent|^_{3,} \S.* _{3,}$/.test(text)) stackStart = frames.length;
    for (const frame of frameIn(text.slice(0, MAX_LINE_CHARS))) {
      if (frame.path.endsWith('.py')) stackStart ??= frames.length;
      frames.splice(frame.path.endsWith('.py') ? (stackStart ?? 0) : frames.length, 0, frame);
    }
  }
  return frames;
}
