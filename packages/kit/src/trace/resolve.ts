import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { CodeSymbol, SourceFile } from '@tf/codemap';
import { clip, groupBy } from '@tf/text';
import type { ToolContext } from '../context.ts';
import { ifMapped } from '../if-mapped.ts';
import { pathFrom } from '../project.ts';
import { enclosing } from '../review/hunks.ts';
import { type Frame, framesIn } from './frames.ts';

const FOREIGN =
  /(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor|\.cargo|rustc|pkg\/mod|gems|lib\/python[\d.]+)\/|^node:/;
const MAX_PLACES = 12;
const PLACES_SHOWN = 2;
const MAX_WHOLE_LINES = 30;
const WINDOW = { before: 8, after: 4 };
const CALLEES_SHOWN = 2;

export interface Place {
  file: string;
  line: number;
  name?: string;
  text: string;
}

interface Located extends Place {
  symbol?: CodeSymbol;
  source: SourceFile;
}

/** A trace may come from a container or from CI, so a path counts if it ends as one file's does. */
function fileFor(
  { path }: Frame,
  byName: Map<string, string[]>,
  { cwd, root }: ToolContext,
): string | undefined {
  const namesakes = byName.get(path.slice(path.lastIndexOf('/') + 1)) ?? [];
  const here = pathFrom(root, resolve(cwd, path));
  if (namesakes.includes(here)) return here;
  if (FOREIGN.test(path) || (isAbsolute(path) && existsSync(path))) return undefined;
  const tail = `/${path.replace(/^(?:\.\.?\/)+/, '')}`;
  const [longest] = namesakes
    .filter((file) => tail.endsWith(`/${file}`))
    .sort((a, b) => b.length - a.length);
  const inner = namesakes.filter((file) => `/${file}`.endsWith(tail));
  return longest ?? (inner.length === 1 ? inner[0] : undefined);
}

async function locate(output: string, context: ToolContext): Promise<Located[]> {
  const frames = framesIn(output);
  if (frames.length === 0) return [];
  const map = await context.map();
  const files = (await map.tree()).results.flatMap(({ file, skipped }) => (skipped ? [] : file));
  const byName = groupBy(files, (file) => file.slice(file.lastIndexOf('/') + 1));
  const places = new Map<string, Located>();
  for (const frame of frames) {
    const file = fileFor(frame, byName, context);
    const { line } = frame;
    if (!file || places.has(`${file}:${line}`)) continue;
    const source = await map.file(file);
    const text = source.text.split(/\r?\n/)[line - 1]?.trim();
    const symbol = enclosing(source.symbols, line);
    if (text !== undefined)
      places.set(`${file}:${line}`, {
        file,
        line,
        name: symbol?.qualifiedName,
        text,
        symbol,
        source,
      });
    if (places.size === MAX_PLACES) break;
  }
  return [...places.values()];
}

interface Excerpt {
  source: SourceFile;
  name?: string;
  from: number;
  to: number;
}

function excerptAt({ source, symbol, line, name }: Omit<Located, 'text' | 'file'>): Excerpt {
  if (symbol && symbol.endLine - symbol.line < MAX_WHOLE_LINES)
    return { source, name, from: Math.min(symbol.line, line), to: symbol.endLine };
  const to = Math.min(
    symbol?.endLine ?? Number.POSITIVE_INFINITY,
    line === symbol?.line ? line + MAX_WHOLE_LINES : line + WINDOW.after,
  );
  return { source, name, from: Math.max(symbol?.line ?? 1, line - WINDOW.before), to };
}

const holds = (
  { source, from, to }: Excerpt,
  { file, line }: Pick<Place, 'file' | 'line'>,
): boolean => source.file === file && from <= line && line <= to;

/** A failed assertion names only the test, and the fault is in what that calls. */
async function codeUnderTest(
  { file, line, symbol }: Located,
  context: ToolContext,
): Promise<Excerpt[]> {
  if (!symbol || !(symbol.kind === 'test' || /test|spec/i.test(`${file} ${symbol.qualifiedName}`)))
    return [];
  const map = await context.map();
  const distance = ({ callLines }: { callLines: number[] }) =>
    Math.min(...callLines.map((at) => (at <= line ? line - at : Number.POSITIVE_INFINITY)));
  const callees = (await ifMapped(map.callees(`${file}:${symbol.line}`)))
    .filter((one) => Number.isFinite(distance(one)) && /^(?:function|method)$/.test(one.kind))
    .sort((a, b) => distance(a) - distance(b));
  return Promise.all(
    callees.slice(0, CALLEES_SHOWN).map(async (one) =>
      excerptAt({
        source: await map.file(one.file),
        symbol: one,
        line: one.line,
        name: `${one.qualifiedName}, which the test calls`,
      }),
    ),
  );
}

export interface Resolved {
  places: Place[];
  /** Every file whose code is shown or named. */
  files: string[];
  lines: string[];
}

/** The project's code at the places that a trace, or any failing output, names. */
export async function resolveTrace(output: string, context: ToolContext): Promise<Resolved> {
  const located = await locate(output, context);
  const excerpts: Excerpt[] = [];
  for (const place of located) {
    if (excerpts.length < PLACES_SHOWN && !excerpts.some((one) => holds(one, place)))
      excerpts.push(excerptAt(place));
  }
  // A runner may name the line on which a test starts before the one on which it failed.
  const [first] = located;
  const inSame = located.filter(({ file, name }) => file === first?.file && name === first.name);
  const [failing] = inSame.sort((a, b) => b.line - a.line);
  const tested = failing ? await codeUnderTest(failing, context) : [];
  excerpts.push(
    ...tested.filter(
      ({ source: { file }, from }) => !excerpts.some((one) => holds(one, { file, line: from })),
    ),
  );
  const excerptLines = ({ source: { file, text }, name, from, to }: Excerpt) => [
    `## ${file}${name ? ` ${clip(name, 80)}` : ''}`,
    ...text
      .replace(/\r?\n$/, '')
      .split(/\r?\n/)
      .slice(from - 1, to)
      .map((one, at) => {
        const isNamed = located.some((place) => place.file === file && place.line === from + at);
        return `${from + at}${isNamed ? '>' : ''}\t${clip(one, 200)}`;
      }),
  ];
  const others = located.filter((place) => !excerpts.some((one) => holds(one, place)));
  return {
    places: located.map(({ file, line, name, text }) => ({ file, line, name, text })),
    files: [
      ...new Set([
        ...located.map(({ file }) => file),
        ...excerpts.map(({ source }) => source.file),
      ]),
    ],
    lines: [
      ...excerpts.flatMap(excerptLines),
      ...(others.length > 0 ? ['## Other places'] : []),
      ...others.map(
        ({ file, line, name, text }) =>
          `${file}:${line}${name ? ` ${clip(name, 40)}` : ''}: ${clip(text)}`,
      ),
    ],
  };
}
