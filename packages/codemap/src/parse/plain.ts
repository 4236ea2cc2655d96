import type { SymbolKind } from '../types.ts';
import { NONE, type SymbolFact } from './facts.ts';

const MAX_TITLE = 120;

interface Line {
  text: string;
  number: number;
  /** Of its text, after the indentation and before any trailing space. */
  start: number;
  end: number;
  indent: number;
}

/** The lines that are not blank. */
function* linesOf(source: string): Generator<Line> {
  let offset = 0;
  for (const [index, raw] of source.split('\n').entries()) {
    const text = raw.trim();
    const lead = raw.length - raw.trimStart().length;
    const indent = raw.slice(0, lead).replace('\uFEFF', '').replaceAll('\t', '    ').length;
    const start = offset + lead;
    if (text) yield { text, number: index + 1, start, end: start + text.length, indent };
    offset += raw.length + 1;
  }
}

/** Builds symbols that each run until the next one of their level or above. */
class Sections {
  readonly symbols: SymbolFact[] = [];
  readonly #open: { index: number; level: number; symbol: SymbolFact }[] = [];

  open(kind: SymbolKind, level: number, line: Line, name: string): void {
    const { start, end, number, text } = line;
    const nameStart = start + Math.max(0, text.indexOf(name));
    const symbol: SymbolFact = {
      name: name.slice(0, MAX_TITLE),
      kind,
      parent: this.#open.at(-1)?.index ?? NONE,
      lines: [number, number, number],
      offsets: [start, start, start, start, end, nameStart, nameStart + name.length],
      signature: text.slice(0, MAX_TITLE),
    };
    this.#open.push({ index: this.symbols.push(symbol) - 1, level, symbol });
  }

  close(level: number, last: Line | undefined): void {
    for (let top = this.#open.at(-1); last && top && top.level >= level; top = this.#open.at(-1)) {
      top.symbol.lines[2] = last.number;
      top.symbol.offsets[4] = last.end;
      this.#open.pop();
    }
  }
}

function headingAt(line: Line, next: Line | undefined, startsParagraph: boolean) {
  if (line.indent > 3) return undefined;
  const [marked, marks] = /^(#{1,6})[ \t]+/.exec(line.text) ?? [];
  if (marked && marks)
    return { level: marks.length, name: line.text.slice(marked.length).replace(/ #+$/, '').trim() };
  const isUnderlined = next?.number === line.number + 1 && /^(?:=+|-{2,})$/.test(next.text);
  if (!isUnderlined || !startsParagraph || /^(?:[-*+>|]|\d+\.)/.test(line.text)) return undefined;
  return { level: next.text.startsWith('=') ? 1 : 2, name: line.text };
}

export function headings(source: string): SymbolFact[] {
  const lines = [...linesOf(source)];
  const sections = new Sections();
  const hasFrontMatter = lines[0]?.number === 1 && lines[0].text === '---';
  const bodyStart = hasFrontMatter
    ? lines.findIndex(({ text }, at) => at > 0 && text === '---') + 1
    : 0;
  let fence: string | undefined;
  for (const [index, line] of lines.entries()) {
    if (index < bodyStart) continue;
    if (fence) {
      if (line.text.startsWith(fence) && /^[`~]+$/.test(line.text)) fence = undefined;
      continue;
    }
    fence = /^(?:`{3,}(?!.*`)|~{3,})/.exec(line.text)?.[0];
    const previous = lines[index - 1];
    const heading =
      !fence && headingAt(line, lines[index + 1], previous?.number !== line.number - 1);
    if (!heading) continue;
    sections.close(heading.level, previous);
    sections.open('heading', heading.level, line, heading.name);
  }
  sections.close(0, lines.at(-1));
  return sections.symbols;
}

const CLOSER = /^(?:[)\]}]|<\/|(?:end|fi|done|esac)\b)/;

/** A block is a line with deeper ones below it, and the line that closes them. */
export function indentedBlocks(source: string): SymbolFact[] {
  // A brace on a line of its own opens the block of the line above.
  const lines = [...linesOf(source)].filter(({ text }, index) => text !== '{' || index === 0);
  const sections = new Sections();
  for (const [index, line] of lines.entries()) {
    const opens = (lines[index + 1]?.indent ?? 0) > line.indent;
    const closes = !opens && CLOSER.test(line.text);
    sections.close(line.indent + (closes ? 1 : 0), lines[index - 1]);
    if (closes) sections.close(line.indent, line);
    if (opens)
      sections.open('block', line.indent, line, line.text.replace(/(?<=.)[{([:]$/, '').trim());
  }
  sections.close(0, lines.at(-1));
  return sections.symbols;
}
