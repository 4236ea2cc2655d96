import { setTimeout } from 'node:timers/promises';
import { isUnwritable, removeDatabase } from '@tf/store';
import { CodeMapError } from '../errors.ts';
import { Policy } from '../files/policy.ts';
import { Roots } from '../files/roots.ts';
import { type Files, Scanner } from '../files/scanner.ts';
import type { CodeMapOptions, Progress } from '../types.ts';
import { databaseFile, settle } from './databases.ts';
import { type Job, type Outcome, runJobs } from './job.ts';
import { runAll } from './pool.ts';
import { Project } from './project.ts';
import { isCorruption, Store } from './store.ts';

const DEFAULTS = { maxFileBytes: 2 * 2 ** 20, maxFiles: 200_000 };
/** Each transaction adds a segment to the full-text index, so few and large ones are cheaper. */
const SAVE_EVERY_MS = 400;
/** Another process may change the index between a refresh and the read that follows it. */
const MAX_ROUNDS = 3;
const MAX_HURRIED = { files: 150, searchMs: 1500 };

/** The files not yet indexed that have the subject's path, or the name that it ends in. */
function mentioning(project: Project, subject: string): Project['outdated'] {
  const name = /[\p{L}\p{N}_$]+$/u.exec(subject.slice(-200))?.[0];
  const deadline = performance.now() + MAX_HURRIED.searchMs;
  const named = project.outdated.filter(({ file }) => subject.includes(file));
  const hasName = (file: string) =>
    name && performance.now() < deadline && project.text(file)?.includes(name);
  const others =
    named.length > 0 && !subject.includes('#')
      ? []
      : project.outdated.filter(({ file }) => hasName(file));
  return [...new Set([...named, ...others])].slice(0, MAX_HURRIED.files);
}

/** Keeps the store in step with the files, and lends out views of both. */
export class Indexer {
  readonly roots: Roots;
  readonly policy: Policy;
  readonly database: string;
  readonly maxFileBytes: number;
  /** How many files it has parsed since it was opened. */
  parsed = 0;
  readonly #options: CodeMapOptions;
  readonly #scanner: Scanner;
  readonly #closing = new AbortController();
  #store: Store | undefined;
  /** Its file is locked, read-only or out of space, so it works on a copy in memory. */
  #isDetached = false;
  #files: Files = new Map();
  #project: Project | undefined;
  #progress: Progress | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: CodeMapOptions) {
    this.#options = options;
    this.roots = new Roots(options.roots);
    this.policy = new Policy(options);
    this.database = databaseFile(options.databaseFolder, this.roots.all);
    this.maxFileBytes = options.maxFileBytes ?? DEFAULTS.maxFileBytes;
    this.#scanner = new Scanner(
      this.roots,
      this.policy,
      options.maxFiles ?? DEFAULTS.maxFiles,
      options.watch ?? false,
    );
  }

  /** Refreshes, then reads, however long that takes. */
  readFinished<Result>(read: (project: Project) => Result): Promise<Result> {
    return this.#inTurn(() => this.#readFresh(read));
  }

  /** Out of patience, it parses the files that mention the subject, and reads what there is then. */
  async read<Result>(read: (project: Project) => Result, subject = ''): Promise<Result> {
    const { patienceMs } = this.#options;
    let isAnswered = false;
    const finished = this.readFinished(
      (project) => (isAnswered ? undefined : read(project)) as Result,
    );
    if (patienceMs === undefined) return finished;
    const waiting = new AbortController();
    try {
      return await Promise.race([
        finished,
        this.#readEarly(read, subject, patienceMs, waiting.signal),
      ]);
    } finally {
      isAnswered = true;
      waiting.abort();
    }
  }

  clear(): Promise<void> {
    return this.#inTurn(async () => {
      this.#project = undefined;
      this.#scanner.listings = new Map();
      await this.#repairing(async (store) => store.remove(store.stamps().map(([file]) => file)));
    });
  }

  close(): void {
    this.#closing.abort(new CodeMapError('closed', 'The code map is closed.'));
    this.#scanner.close();
    this.#store?.close();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work, work);
    this.#queue = result;
    return result;
  }

  async #readEarly<Result>(
    read: (project: Project) => Result,
    subject: string,
    patienceMs: number,
    signal: AbortSignal,
  ): Promise<Result> {
    do await setTimeout(patienceMs, undefined, { signal });
    while (!this.#progress);
    const store = this.#open();
    const progress = { ...this.#progress };
    const view = () => new Project(this, store, this.#files, progress);
    const outcomes = await runJobs(
      this.#jobs(store, mentioning(view(), subject)),
      this.maxFileBytes,
    );
    signal.throwIfAborted();
    store.save(outcomes);
    return store.snapshot(() => read(view()));
  }

  #jobs(store: Store, outdated: Project['outdated']): Job[] {
    return outdated.map((one) => ({
      ...one,
      path: this.roots.pathOf(one.file),
      hash: store.details(one.file)?.hash,
    }));
  }

  #open(): Store {
    this.#closing.signal.throwIfAborted();
    this.#store ??= new Store(this.database, this.#isDetached);
    return this.#store;
  }

  async #repairing<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.#open());
    } catch (error) {
      this.#closing.signal.throwIfAborted();
      const mustDetach = !this.#isDetached && isUnwritable(error);
      if (!mustDetach && !isCorruption(error)) throw error;
      this.#store?.close();
      this.#store = this.#project = undefined;
      if (mustDetach) this.#isDetached = true;
      else removeDatabase(this.database);
      return work(this.#open());
    }
  }

  #readFresh<Result>(read: (project: Project) => Result): Promise<Result> {
    return this.#repairing(async (store) => {
      await this.#scan(store);
      for (let round = 1; ; round++) {
        const answer = store.snapshot(() => {
          const project = this.#current(store);
          const isReady = project.isComplete || round > MAX_ROUNDS;
          return isReady ? { result: read(project) } : { project };
        });
        if (!answer.project) return answer.result;
        await this.#update(store, answer.project);
      }
    });
  }

  #current(store: Store): Project {
    const known = this.#project?.isBloated ? undefined : this.#project;
    if (known?.files === this.#files && known.version === store.version() && known.isComplete)
      return known;
    this.#project = new Project(this, store, this.#files);
    if (known) this.#project.inherit(known);
    return this.#project;
  }

  async #scan(store: Store): Promise<void> {
    const scanner = this.#scanner;
    const policy = JSON.stringify([this.#options.include ?? [], this.#options.exclude ?? []]);
    if (scanner.listings.size === 0) scanner.listings = store.listings(policy);
    const before = scanner.listings;
    if (before.size === 0 && !this.#isDetached) settle(this.database, this.roots.first);
    this.#files = await scanner.scan();
    this.#closing.signal.throwIfAborted();
    if (scanner.listings !== before) store.saveListings(policy, scanner.listings);
  }

  async #update(store: Store, { gone, outdated }: Project): Promise<void> {
    if (gone.length > 0) store.remove(gone);
    const jobs = this.#jobs(store, outdated);
    const progress = { done: 0, total: jobs.length };
    let [unsaved, savedAt]: [Outcome[], number] = [[], performance.now()];
    const onOutcomes = (outcomes: Outcome[]) => {
      unsaved.push(...outcomes);
      this.parsed += outcomes.filter(({ entry }) => entry && !entry.skipped).length;
      const done = progress.done + unsaved.length;
      this.#options.onProgress?.({ done, total: jobs.length });
      if (done < jobs.length && performance.now() - savedAt < SAVE_EVERY_MS) return;
      store.save(unsaved);
      [unsaved, savedAt, progress.done] = [[], performance.now(), done];
    };
    this.#progress = progress;
    try {
      await runAll(jobs, { maxBytes: this.maxFileBytes, signal: this.#closing.signal, onOutcomes });
    } finally {
      this.#progress = undefined;
    }
  }
}
