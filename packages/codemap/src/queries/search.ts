import { escapeRegExp } from '@tf/text';
import { CodeMapError } from '../errors.ts';
import { compile, inTime } from '../regex.ts';
import type { Project } from '../store/project.ts';
import type { Answer, Hit, SearchOptions } from '../types.ts';
import { answer, lineText, placeOf } from './answer.ts';
import { filesWithin } from './targets.ts';

const MAX_REGEX_MS = 5000;

function regexOf(pattern: string, { isRegex, isWord, ignoreCase }: SearchOptions): RegExp {
  if (pattern === '') throw new CodeMapError('bad-query', 'Give some text to search for.');
  const source = isRegex ? pattern : escapeRegExp(pattern);
  const whole = isWord ? `(?<![\\w$])(?:${source})(?![\\w$])` : source;
  return compile(whole, ignoreCase ? 'gim' : 'gm');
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

/** In the whole text, `\s*` runs on into the next line, and `^` matches in the middle of a CRLF. */
function matchesByItself(text: string, offset: number, regex: RegExp): boolean {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const line = text.slice(start, text.indexOf('\n', offset) + 1 || undefined);
  return line.replace(/^\uFEFF|\r?\n$/g, '').search(regex) !== -1;
}

export function search(project: Project, pattern: string, options: SearchOptions): Answer<Hit> {
  const regex = regexOf(pattern, options);
  const files = filesWithin(project, options.path);
  const isPlain = !options.isRegex && !options.ignoreCase;
  const scan = () =>
    files.flatMap((file) => {
      const text = project.text(file);
      if (!text || (isPlain && !text.includes(pattern))) return [];
      return matchesIn(text, regex)
        .filter((offset) => matchesByItself(text, offset, regex))
        .map((offset) => ({ file, offset }));
    });
  const refusal = `/${pattern}/ takes too long. Make it simpler, or give a path.`;
  const hits = options.isRegex ? inTime(scan, MAX_REGEX_MS + files.length, refusal) : scan();
  return answer(project, hits, options, ({ file, offset }) => {
    const line = project.lines(file).lineAt(offset);
    return {
      ...placeOf(file, line, project.source(file)?.siteAt(line)),
      text: lineText(project, file, line, regex),
    };
  });
}
