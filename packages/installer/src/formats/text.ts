import { behindBom, withoutBom } from '@tf/text';
import { appendLines, assertUtf8, type Format, lineEndingOf, removeLines } from './format.ts';

const MARK = /^<!-- (tforge[\w-]*):(start|end) -->[ \t]*(?=\r?$)/gm;
const FENCED = /^(```+|~~~+)[^\n]*\n[\s\S]*?^\1[ \t]*\r?$/gm;

/** The marks outside code fences, where they would only be an example. */
const marksIn = (text: string) => [
  ...text.replace(FENCED, (fenced) => ' '.repeat(fenced.length)).matchAll(MARK),
];

function setBlock(text: string, name: string, value: unknown): string {
  const [start, end] = marksIn(text).filter((mark) => mark[1] === name);
  const lines = [`<!-- ${name}:start -->`, ...String(value).split('\n'), `<!-- ${name}:end -->`];
  if (!start || !end) return value === undefined ? text : appendLines(text, lines);
  if (value === undefined) return removeLines(text, start.index, end.index);
  const rest = text.slice(end.index + end[0].length);
  return text.slice(0, start.index) + lines.join(lineEndingOf(text)) + rest;
}

/** Markdown, of which only the blocks between tforge's marks are seen. Each is a key. */
export const blocks: Format = {
  parse(text, file) {
    assertUtf8(text, file);
    const body = withoutBom(text);
    const marks = marksIn(body);
    const found: Record<string, string> = {};
    for (let at = 0; at < marks.length; at += 2) {
      const [start, end] = marks.slice(at);
      const name = start?.[1] ?? '';
      if (start?.[2] !== 'start' || end?.[2] !== 'end' || end[1] !== name || name in found)
        throw new Error(`${file} must have one "${name}:start" mark and then one "${name}:end".`);
      found[name] = body
        .slice(start.index + start[0].length, end.index)
        .replaceAll('\r', '')
        .trim();
    }
    return found;
  },
  set: (text, [name = ''], value) => behindBom(text, (body) => setBlock(body, name, value)),
};

/** A file that is all tforge's. Its one key is `text`. */
export const whole: Format = {
  parse(text, file) {
    assertUtf8(text, file);
    return text === '' ? {} : { text: text.replaceAll('\r\n', '\n') };
  },
  set: (_text, _path, value) => String(value ?? ''),
};
