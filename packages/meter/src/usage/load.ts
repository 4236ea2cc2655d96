import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  findLogs,
  isDatabase,
  type Limit,
  logFolders,
  opencodeDatabase,
  rootsOf,
} from '@tf/transcripts/charges';
import { PriceList, type PriceOverride } from '../prices/price-list.ts';
import type { Schedule } from '../prices/rates.ts';
import { type Bills, visitFile } from './bills.ts';
import { dedupe } from './dedupe.ts';
import type { FileUsage } from './file-usage.ts';
import { OptionalCache } from './optional-cache.ts';
import { causeOf, mayHaveGrown, type ScanJob, type ScanResult, stampOf } from './scan-file.ts';
import { scanAll } from './scan-pool.ts';
import { unloggedBills } from './unlogged.ts';
import { priceWorker, readWorkers } from './workers.ts';

export interface LoadOptions {
  /** Logs, or folders above some. The default is every agent's own folders. */
  paths?: readonly string[];
  /** Without a cache, every file is read whole. `release` changes when list prices may have. */
  cache?: { file: string; release: string };
  /** Whether logs that have been deleted still count. They do by default. */
  history?: boolean;
  prices?: Record<string, PriceOverride>;
  /** Models to price, besides those in the logs. */
  models?: readonly string[];
  /** The file in which forge records its workers. */
  workersFile?: string;
  /** The program of `@tf/meter/scan-helper`. With it, a large scan uses several threads. */
  helper?: string | URL;
  onProgress?(done: number, total: number): void;
}

export interface UsageLog {
  bills: Bills;
  prices: PriceList;
  /** The windows that hosts wrote into their logs. */
  limits: Limit[];
  /** The logs that exist now, with their sizes. */
  sizes: Map<string, number>;
  read: {
    files: number;
    /** Logs that are gone, and count by the numbers that were kept of them. */
    deletedFiles: number;
    /** The bytes that this run had to read. */
    bytes: number;
    skippedLines: number;
  };
  /** What kept the figures from being whole, or from being cached. */
  warnings: string[];
}

/** A scan that is killed loses no more work than this. */
const SAVE_EVERY_MS = 1000;

function rootsFor(paths: readonly string[] | undefined): string[] {
  if (!paths?.length) return [...logFolders(), opencodeDatabase()];
  return paths.flatMap((path) => {
    if (!existsSync(path)) throw new Error(`${path} does not exist.`);
    return rootsOf(resolve(path));
  });
}

/** A database's latest changes are in its journal. */
function journalStamp(path: string): string {
  const stats = isDatabase(path) && statSync(`${path}-wal`, { throwIfNoEntry: false });
  return stats && stats.size > 0 ? ` ${stampOf(stats)}` : '';
}

/** Brings the numbers of every log up to date. Those that exist come first, each lot by path. */
async function readFiles(options: LoadOptions, cache: OptionalCache, warnings: string[]) {
  const roots = rootsFor(options.paths);
  const warn = (path: string, cause: string) => warnings.push(`Could not read ${path}: ${cause}.`);
  const known = cache.use((open) => roots.flatMap((root) => open.under(root))) ?? [];
  const files = new Map(known.map((file) => [file.path, file]));
  const sizes = new Map<string, number>();
  const jobs: ScanJob[] = [];
  for (const path of findLogs(roots, (where, error) => warn(where, causeOf(error)))) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) continue;
    if (!stats.isFile()) throw new Error(`${path} is not a plain file. Save it to one first.`);
    const { size, mtimeMs: modifiedAt } = stats;
    const [stamp, old] = [stampOf(stats) + journalStamp(path), files.get(path)];
    sizes.set(path, size);
    if (old?.stamp === stamp) continue;
    const grown = old && mayHaveGrown(old.stamp, stats) ? old : undefined;
    jobs.push({ path, stamp, size, modifiedAt, known: grown });
  }

  const unsaved: FileUsage[] = [];
  let [done, savedAt] = [0, Date.now()];
  const save = () => {
    cache.use((open) => open.save(unsaved));
    unsaved.length = 0;
    savedAt = Date.now();
  };
  const accept = (result: ScanResult) => {
    options.onProgress?.(++done, jobs.length);
    if ('fault' in result)
      return void (result.fault === 'ENOENT' || warn(result.path, result.fault));
    files.set(result.path, result);
    unsaved.push(result);
    if (Date.now() - savedAt > SAVE_EVERY_MS) save();
  };
  // So large a scan finds models that are new, and after it the other threads would stand idle.
  await scanAll(jobs, options.helper, accept, () => import('../prices/library.ts'));
  save();

  for (const path of options.paths ?? []) {
    if (files.get(resolve(path))?.numbers.length === 0)
      warnings.push(`${path} holds no request in the format of Claude Code, Codex or Gemini.`);
  }

  const sorted = [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  const deleted = options.history === false ? [] : sorted.filter(({ path }) => !sizes.has(path));
  const bytes = jobs.reduce((sum, job) => sum + job.size - (job.known?.bookmark.offset ?? 0), 0);
  const existing = sorted.filter(({ path }) => sizes.has(path));
  return { files: [...existing, ...deleted], sizes, deletedFiles: deleted.length, bytes };
}

async function loadPrices(models: Set<string>, options: LoadOptions, cache: OptionalCache) {
  // The day is part of it for the sake of a build that has new prices and no new version.
  const release = `${options.cache?.release} ${new Date().toISOString().slice(0, 10)}`;
  const memo = cache.use((open) => open.prices(release)) ?? new Map<string, Schedule>();
  const remembered = memo.size;
  const prices = await PriceList.load(models, options.prices, memo);
  if (memo.size > remembered) cache.use((open) => open.savePrices(release, memo));
  return prices;
}

/** The one loader: every request of every agent, counted once and priced. */
export async function loadUsage(options: LoadOptions = {}): Promise<UsageLog> {
  const warnings: string[] = [];
  const cache = new OptionalCache(options.cache?.file, warnings);
  try {
    const { files, sizes, deletedFiles, bytes } = await readFiles(options, cache, warnings);
    const origins = files.flatMap((file) => file.origins);
    const forge = options.workersFile ? readWorkers(options.workersFile) : undefined;
    const logged = new Set(origins.map(({ sessionId }) => sessionId));
    const apart = forge?.workers.filter(({ origin }) => !logged.has(origin.sessionId)) ?? [];
    // A host knows only the copy of the project that its worker ran in.
    const projects = new Map(
      forge?.workers.map(({ origin }) => [origin.sessionId, origin.project]),
    );
    for (const origin of origins) origin.project = projects.get(origin.sessionId) ?? origin.project;
    const stated = files.flatMap(({ statement }) => statement?.models ?? []);
    const models = [...origins, ...stated, ...apart.map(({ origin }) => origin)].map(
      ({ model }) => model,
    );
    const prices = await loadPrices(
      new Set([...models, ...(options.models ?? [])]),
      options,
      cache,
    );
    const workers = apart.map((worker) => priceWorker(worker, prices));
    const skippedLines = files.reduce(
      (sum, { bookmark }) => sum + bookmark.skippedLines,
      forge?.skippedLines ?? 0,
    );
    dedupe(files);
    const sums = [...unloggedBills(files, prices), ...workers];
    const bills: Bills = {
      forEach(visit) {
        for (const file of files) visitFile(file, prices, visit);
        for (const sum of sums) visit(sum);
      },
    };
    const limits = files.flatMap((file) => file.limits);
    const read = { files: sizes.size, deletedFiles, bytes, skippedLines };
    return { bills, prices, limits, sizes, read, warnings };
  } finally {
    cache.close();
  }
}
