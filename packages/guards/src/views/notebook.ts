import { note } from '@tf/text';
import type { Excerpt } from './view.ts';

type Text = string | string[];

/** The parts of nbformat 4 that a reader needs. */
interface Cell {
  id?: string;
  cell_type: string;
  source?: Text;
  outputs?: {
    text?: Text;
    data?: Record<string, Text>;
    traceback?: string[];
    ename?: string;
    evalue?: string;
  }[];
}

const HEAD_LINES = 10;
const TAIL_LINES = 15;
const MIN_CUT_LINES = 10;
const MAX_LINE_CHARS = 500;
// biome-ignore lint/suspicious/noControlCharactersInRegex: tracebacks are coloured
const COLOUR = /\u001b\[[\d;]*m/g;

const joined = (text: Text = ''): string => [text].flat().join('');

function outputText(output: NonNullable<Cell['outputs']>[number]): string {
  const { text, data = {}, traceback, ename, evalue } = output;
  if (traceback) return traceback.join('\n').replace(COLOUR, '') || `${ename}: ${evalue}`;
  const others = Object.keys(data).filter((type) => type !== 'text/plain');
  const rows = [joined(text ?? data['text/plain']).trimEnd()];
  if (others.length > 0) rows.push(note(`${others.join(', ')} not shown`));
  return rows.filter((row) => row !== '').join('\n');
}

/** In the form that Claude Code's Read gives, so that both are trimmed alike. */
function cellText({ id, cell_type: type, source, outputs = [] }: Cell, index: number): string {
  const tag = `cell id="${id ?? `cell-${index}`}"`;
  const kind = type === 'code' ? '' : `<cell_type>${type}</cell_type>`;
  return [`<${tag}>${kind}${joined(source)}</${tag}>`, ...outputs.map(outputText)].join('\n');
}

/** Undefined for text that is not a notebook's JSON. */
function cellsOf(json: string): string | undefined {
  try {
    return (JSON.parse(json.trimStart()).cells as Cell[]).map(cellText).join('\n');
  } catch {
    return undefined;
  }
}

/** An error ends a cell's output, and its message and frames stay whole. */
function trimmed(output: readonly string[]): string[] {
  const error = output.findIndex((line) => line.includes('Traceback (most recent call last)'));
  return error < 0 ? ends(output) : ends(output.slice(0, error)).concat(output.slice(error));
}

function ends(output: readonly string[]): string[] {
  const lines = output.map((line) =>
    line.length > MAX_LINE_CHARS
      ? `${line.slice(0, MAX_LINE_CHARS)}${note(`${line.length - MAX_LINE_CHARS} characters cut`)}`
      : line,
  );
  const cut = lines.length - HEAD_LINES - TAIL_LINES;
  if (cut < MIN_CUT_LINES) return lines;
  const gap = note(`${cut} lines of this output cut`);
  return [...lines.slice(0, HEAD_LINES), gap, ...lines.slice(-TAIL_LINES)];
}

/** Sources stay whole. An output is all that stands between a cell's end and the next cell. */
function trimOutputs(cells: string): string {
  const rows: string[][] = [];
  let output: string[] = [];
  let closing: string | undefined;
  for (const line of cells.split('\n')) {
    const opened = closing ? undefined : /^<(cell id="[^"]*")>/.exec(line)?.[1];
    if (opened) {
      rows.push(trimmed(output));
      output = [];
      closing = `</${opened}>`;
    }
    if (closing) rows.push([line]);
    else output.push(line);
    if (closing && line.endsWith(closing)) closing = undefined;
  }
  return [...rows, trimmed(output)].flat().join('\n');
}

/** A notebook, given as JSON or already as cells, as cells with their long outputs trimmed. */
export function guardNotebook(text: string): Excerpt | undefined {
  const cells = /^\s*\{/.test(text) ? cellsOf(text) : /^<cell id="/m.test(text) && text;
  if (!cells) return undefined;
  const summary = 'a notebook, as cells with long outputs trimmed';
  return { guard: 'notebook', text: trimOutputs(cells), summary };
}
