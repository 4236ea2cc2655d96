import { parseListing, type View } from '@tf/guards';
import type { SessionContext } from '../context.ts';
import type { FileRequest } from './file-request.ts';

/** A host may trim a command's output, and show a NUL as a space. */
const ink = (text: string): string => text.replace(/[\s\0]+/g, '');

export const blankLinesAtStart = (lines: readonly string[]): number =>
  Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  );

/** A result as the lines that its request asked for, given how many blank ones stand before it. */
export function parseView(request: FileRequest, text: string, blanks = 0): View | undefined {
  const { path, from, to, isNumbered } = request;
  if (!isNumbered) {
    const lines = text.replace(/^(\s*\n)/, '').split('\n');
    return { path, from, to, lines: new Array<string>(blanks).fill('').concat(lines) };
  }
  const listing = parseListing(text);
  return listing?.from === from ? { path, from, to, lines: listing.lines } : undefined;
}

function fileView({ readFile }: SessionContext, { path, from, to }: FileRequest): View | undefined {
  const lines = readFile?.(path)
    ?.replace(/\n$/, '')
    .split('\n')
    .slice(from - 1, to);
  return lines && { path, from, to, lines };
}

/** No host ends a page of a file sooner. */
const MIN_PAGE_CHARS = 20_000;

export interface Viewed {
  /** Set if the result is a stretch of the file and nothing else. */
  view?: View;
  /** All that was asked for. It is more than `view` where the host showed only a first page. */
  asked?: View;
}

export function viewOf(context: SessionContext, request: FileRequest, text: string): Viewed {
  if (!request.isNumbered && context.readFile) {
    // The file gives each line its true number, and rules out an alias or a wrong folder.
    const view = fileView(context, request);
    return view && ink(view.lines.join('')) === ink(text) ? { view, asked: view } : {};
  }
  const view = parseView(request, text);
  const asked = view && text.length > MIN_PAGE_CHARS ? fileView(context, request) : undefined;
  const shown = view?.lines.length ?? 0;
  const isPage =
    view &&
    asked &&
    asked.lines.length > shown &&
    ink(asked.lines.slice(0, shown).join('')) === ink(view.lines.join(''));
  return isPage ? { view: { ...view, to: view.from + shown - 1 }, asked } : { view, asked: view };
}
