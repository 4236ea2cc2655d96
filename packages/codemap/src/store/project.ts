import { lstatSync } from 'node:fs';
import { groupBy } from '@tf/text';
import { byText, remember } from '../collections.ts';
import type { Policy } from '../files/policy.ts';
import type { Roots } from '../files/roots.ts';
import type { FileState, Files } from '../files/scanner.ts';
import { ifReadable, readContent } from '../files/text.ts';
import { languageOf } from '../languages/index.ts';
import { LineIndex } from '../parse/positions.ts';
import type { Progress } from '../types.ts';
import { Source } from './source.ts';
import type { Store } from './store.ts';
import type { Column } from './terms.ts';

const MAX_CACHED_CHARACTERS = 64 * 2 ** 20;
/** A long-lived process forgets what it has loaded once that is the code of this many files. */
const MAX_LOADED = 6000;

/** `''` for a file at the top, and `..` above that. */
export const folderOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf('/')));
export const baseOf = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

/** The files and their facts at one moment. Whatever is worked out from it can be cached on it. */
export class Project {
  readonly roots: Roots;
  readonly policy: Policy;
  readonly store: Store;
  readonly files: Files;
  readonly version: unknown;
  readonly indexing: Progress | undefined;
  /** What the store has and should not, and what it lacks. */
  readonly gone: string[] = [];
  readonly outdated: (FileState & { file: string })[] = [];
  readonly maxFileBytes: number;
  readonly #ids = new Map<string, number>();
  readonly #names = new Map<number, string>();
  readonly #sources = new Map<string, Source>();
  readonly #texts = new Map<string, string | undefined>();
  readonly #lines = new Map<string, LineIndex>();
  readonly #lookups = new Map<string, Source[]>();
  readonly #derived = new Map<unknown, unknown>();
  #cachedCharacters = 0;

  constructor(
    owner: { roots: Roots; policy: Policy; maxFileBytes: number },
    store: Store,
    files: Files,
    indexing?: Progress,
  ) {
    this.roots = owner.roots;
    this.policy = owner.policy;
    this.maxFileBytes = owner.maxFileBytes;
    this.store = store;
    this.files = files;
    this.indexing = indexing;
    this.version = store.version();
    for (const { 0: file, 1: id, 2: stamp } of store.stamps()) {
      const state = files.get(file);
      if (!state) this.gone.push(file);
      else if (stamp === this.#stampOf(state)) {
        this.#ids.set(file, id);
        this.#names.set(id, file);
      }
    }
    files.forEach((state, file) => {
      if (state.bytes >= 0 && !this.#ids.has(file) && languageOf(file) !== 'text')
        this.outdated.push({ file, bytes: state.bytes, stamp: this.#stampOf(state) });
    });
  }

  /** Takes over what an earlier view has loaded of the files that are still the same. */
  inherit(earlier: Project): void {
    for (const [file, source] of earlier.#sources)
      if (this.#ids.get(file) === source.id) this.#sources.set(file, source);
    for (const [file, text] of earlier.#texts) {
      const stamp = this.files.get(file)?.stamp;
      if (!stamp || stamp !== earlier.files.get(file)?.stamp) continue;
      const lines = earlier.#lines.get(file);
      if (lines) this.#lines.set(file, lines);
      this.#texts.set(file, text);
      this.#cachedCharacters += text?.length ?? 0;
    }
  }

  bytesOf(file: string): number {
    const bytes = this.files.get(file)?.bytes ?? 0;
    return bytes >= 0 ? bytes : (ifReadable(() => lstatSync(this.roots.pathOf(file)).size) ?? 0);
  }

  get isComplete(): boolean {
    return this.gone.length + this.outdated.length === 0;
  }

  get isBloated(): boolean {
    if (this.#sources.size < MAX_LOADED) return false;
    return [...this.#sources.values()].filter((source) => source.hasCodeLoaded).length > MAX_LOADED;
  }

  /** One instance of whatever `make` gives, for as long as nothing changes. */
  derive<Value>(make: (project: Project) => Value): Value {
    return remember(this.#derived, make, () => make(this)) as Value;
  }

  source(file: string): Source | undefined {
    const id = this.#ids.get(file);
    if (id === undefined) return undefined;
    return remember(this.#sources, file, () => new Source(this.store, id, file));
  }

  sources(files: Iterable<string> = this.files.keys()): Source[] {
    return [...files].flatMap((file) => this.source(file) ?? []);
  }

  sourcesOf(ids: readonly number[]): Source[] {
    return this.sources(ids.flatMap((id) => this.#names.get(id) ?? []).sort(byText));
  }

  sourcesWith(column: Exclude<Column, 'words'>, name: string): Source[] {
    return remember(this.#lookups, `${column} ${name}`, () =>
      this.sourcesOf(this.store.filesWith(column, name)),
    );
  }

  filesIn(folder: string): readonly string[] {
    return this.derive(byFolder).get(folder) ?? [];
  }

  filesNamed(name: string): readonly string[] {
    return this.derive(byName).get(name) ?? [];
  }

  /** Nothing for a file that is binary, too large or not mapped. */
  text(file: string): string | undefined {
    if (this.#texts.has(file) || !this.files.has(file)) return this.#texts.get(file);
    const { text } = readContent(this.roots.pathOf(file), this.maxFileBytes);
    this.#cachedCharacters += text?.length ?? 0;
    if (this.#cachedCharacters < MAX_CACHED_CHARACTERS) this.#texts.set(file, text);
    return text;
  }

  lines(file: string): LineIndex {
    if (this.#cachedCharacters >= MAX_CACHED_CHARACTERS && !this.#lines.has(file))
      this.#lines.clear();
    return remember(this.#lines, file, () => new LineIndex(this.text(file) ?? ''));
  }

  /** A file over the limit is stored as skipped, which must not outlast a change of the limit. */
  #stampOf({ bytes, stamp }: FileState): number {
    return bytes > this.maxFileBytes ? 0 : stamp;
  }
}

const byFolder = ({ files }: Project) => groupBy(files.keys(), folderOf);
const byName = ({ files }: Project) => groupBy(files.keys(), baseOf);
