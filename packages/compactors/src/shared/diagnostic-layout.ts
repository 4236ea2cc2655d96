import {
  type Diagnostic,
  type DiagnosticFormat,
  explanationOf,
  isSource,
  messageOf,
} from './diagnostics.ts';

/** The agent starts with the first few, and opens the files anyway when there are many. */
const SHOWN_WHOLE = 5;
/** Up to this many errors each keep a line of their own. */
const LISTED_ERRORS = 20;
/** The first notes from a library may name what it wanted. The rest are more of the same. */
const LIBRARY_NOTES = 2;
const ABSOLUTE = /^(?:\/|[A-Z]:)/;

/**
 * Lays out the diagnostics of one page. Every message and every place stays. Those that say the
 * same share one message, with their places listed where the first one's stood.
 */
export class DiagnosticLayout {
  /** What has been left out so far, in words. */
  readonly omissions = new Set<string>();
  readonly #lines: readonly string[];
  readonly #format: DiagnosticFormat;
  readonly #groupsErrors: boolean;
  readonly #seen = new Set<string>();
  readonly #lastExplained = new Map<string, string>();
  readonly #shown = { errors: 0, warnings: 0 };

  constructor(lines: readonly string[], format: DiagnosticFormat, all: readonly Diagnostic[]) {
    this.#lines = lines;
    this.#format = format;
    this.#groupsErrors = all.filter(({ isError }) => isError).length > LISTED_ERRORS;
  }

  /** The lines for diagnostics that stand together, and for the lines that stay among them. */
  of(block: readonly (Diagnostic | string)[]): string[] {
    const out: string[] = [];
    const groups = new Map<string, { at: number; places: string[] }>();
    for (const item of block) {
      if (typeof item === 'string') {
        out.push(item);
        continue;
      }
      const { place, isError } = item;
      const message = messageOf(this.#lines, this.#format, item);
      const gist = message + explanationOf(this.#lines, this.#format, item);
      if (this.#isDuplicate(item, gist)) continue;

      const group = groups.get(gist);
      const isWhole = isError && this.#shown.errors < SHOWN_WHOLE;
      if (group && (!isError || (this.#groupsErrors && !isWhole))) {
        group.places.push(place);
        if (item.to > item.head || item.from < item.start) this.omissions.add('repeats');
        continue;
      }
      this.#write(out, item.from, item.start - 1, true, 0);
      for (let at = item.start; at <= item.head; at++) out.push(this.#tidy(at));
      groups.set(gist, { at: out.length - 1, places: [place] });
      const rank = isError ? this.#shown.errors++ : this.#shown.warnings++;
      const hasSource = rank < SHOWN_WHOLE || this.#format.needsSource === true;
      // A message that stands alone means what it did the last time.
      const isExplained = this.#lastExplained.get(message) === gist;
      this.#lastExplained.set(message, gist);
      if (!isExplained || isWhole)
        this.#write(out, item.head + 1, item.to, hasSource, LIBRARY_NOTES);
      else if (item.to > item.head) this.omissions.add('repeats');
    }
    for (const { at, places } of groups.values()) {
      const [first = ''] = places;
      if (places.length > 1) out[at] = out[at]?.replace(first, () => places.join(', ')) ?? '';
    }
    return out;
  }

  /** A relative place may be another file under another heading, and a lead may differ. */
  #isDuplicate({ place, from, start }: Diagnostic, gist: string): boolean {
    if (from < start || !ABSOLUTE.test(place)) return false;
    if (this.#seen.size < this.#seen.add(place + gist).size) return false;
    this.omissions.add('repeats');
    return true;
  }

  #write(out: string[], from: number, to: number, hasSource: boolean, libraryNotes: number): void {
    let inLibrary = false;
    let allowed = libraryNotes;
    for (let at = from; at <= to; at++) {
      const line = this.#lines[at] ?? '';
      const isCode = isSource(this.#lines, this.#format, at);
      // An indented note belongs to the note above it, wherever it points.
      const isSubnote = line.includes(' note:   ');
      if (!isCode && !isSubnote) inLibrary = this.#format.library?.test(line) === true;
      if (inLibrary && (isCode || !line.includes(' note: ') || allowed-- <= 0)) {
        this.omissions.add('library notes');
      } else if (isCode && !hasSource) this.omissions.add('some code');
      else if (this.#tidy(at).trim() !== '') out.push(this.#tidy(at));
    }
  }

  #tidy(at: number): string {
    const line = this.#lines[at] ?? '';
    const { tidy, tidied } = this.#format;
    const text = tidy?.(line) ?? line;
    if (tidied && text !== line) this.omissions.add(tidied);
    return text;
  }
}
