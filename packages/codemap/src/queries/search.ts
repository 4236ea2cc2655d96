import { runInNewContext } from 'node:vm';
import { CodeMapError } from '../errors.ts';
import type { Project } from '../store/project.ts';
import type { Answer, Hit, SearchOptions } from '../types.ts';
import { answer, lineText, placeOf } from './answer.ts';
import { filesWithin } from './targets.ts';

/** A regular expression can take for ever, and only `vm` can interrupt one. */
const MAX_REGEX_MS = 5000;

function compile(pattern: string, { isRegex, isWord, ignoreCase }: SearchOptions): RegExp {
  if (pattern === '') throw new CodeMapError('bad-query', 'Give some text to search for.');
  const source = isRegex ? pattern : pattern.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  try {
    return new RegExp(
      isWord ? `(?<![\\w$])(?:${source})(?![\\w$])` : source,
      ignoreCase ? 'gim' : 'gm',
    );
  } catch (error) {
    throw new CodeMapError('bad-query', `${(error as Error).message}.`);
  }
}

/** The offset of the first match on each line. */
export function matchesIn(text: string, regex: RegExp): number[] {
  const start = text.startsWith('\uFEFF') ? 1 : 0;
  const body = text.slice(start);
  const offsets: number[] = [];
  regex.lastIndex = 0;
  for (let match = regex.exec(body); match && match.index < body.length; match = regex.exec(body)) {
    offsets.push(start + match.index);
    regex.lastIndex = body.indexOf('\n', match.index) + 1 || body.length;
  }
  return offsets;
}

function inTime<Result>(work: () => Result, pattern: string, timeout: number): Result {
  try {
    return runInNewContext('work()', { work }, { timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new CodeMapError(
      'bad-query',
      `/${pattern}/ takes too long. Make it simpler, or give a path.`,
    );
  }
}

export function search(project: Project, pattern: string, options: SearchOptions): Answer<Hit> {
  const regex = compile(pattern, options);
  const files = filesWithin(project, options.path);
  const isPlain = !options.isRegex && !options.ignoreCase;
  const scan = () =>
    files.flatMap((file) => {
      const text = project.text(file);
      if (!text || (isPlain && !text.includes(pattern))) return [];
      return matchesIn(text, regex).map((offset) => ({ file, offset }));
    });
  const hits = options.isRegex ? inTime(scan, pattern, MAX_REGEX_MS + files.length) : scan();
  return answer(project, hits, options, ({ file, offset }) => {
    const line = project.lines(file).lineAt(offset);
    return {
      ...placeOf(file, line, project.source(file)?.siteAt(line)),
      text: lineText(project, file, line, regex),
    };
  });
}
