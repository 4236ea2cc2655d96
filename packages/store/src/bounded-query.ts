import { createRequire } from 'node:module';
import type { Database } from './database.ts';

export interface QueryLimits {
  maxRows: number;
  timeoutMs: number;
}

/** A query passed its time limit, and was stopped. */
export class SlowQueryError extends Error {}

/** Its own thread stops it, so that it ends in time even if its parent is killed. */
const PROGRAM = `
  const v8 = require('node:v8');
  const { driver, bytes, sql, maxRows, timeoutMs } = v8.deserialize(require('node:fs').readFileSync(0));
  const stop = 'setTimeout(() => process.kill(process.pid, "SIGKILL"), ' + timeoutMs + ')';
  new (require('node:worker_threads').Worker)(stop, { eval: true }).unref();
  const rows = [];
  let failure;
  try {
    for (const row of new (require(driver))(bytes).prepare(sql).raw().safeIntegers().iterate())
      if (rows.push(row) > maxRows) break;
  } catch (error) {
    failure = error.message;
  }
  process.stdout.write(v8.serialize({ rows, failure }));
`;

/** One pass over one table takes time in step with its size. A join or a recursion may never end. */
function isOnePass(database: Database, sql: string): boolean {
  if (/^\s*explain\b/i.test(sql)) return true;
  const plan = database.prepare<[], { detail: string }>(`EXPLAIN QUERY PLAN ${sql}`).all();
  const loops = plan.filter(({ detail }) => /^(?:SCAN|SEARCH|RECURSIVE)\b/.test(detail));
  return loops.length <= 1 && !/\bover\b/i.test(sql);
}

function queryApart(database: Database, sql: string, limits: QueryLimits) {
  // Every hook loads this package, and only this needs them.
  const load = createRequire(import.meta.url);
  const { execFile }: typeof import('node:child_process') = load('node:child_process');
  const v8: typeof import('node:v8') = load('node:v8');
  const driver = load.resolve('better-sqlite3');
  const options = { encoding: 'buffer', maxBuffer: 2 ** 30, windowsHide: true } as const;
  const startedAt = performance.now();
  return new Promise<unknown[][]>((resolve, reject) => {
    const child = execFile(process.execPath, ['-e', PROGRAM], options, (error, stdout) => {
      if (error && performance.now() - startedAt >= limits.timeoutMs)
        return reject(new SlowQueryError(`The query took over ${limits.timeoutMs / 1000} s.`));
      const { rows, failure } = error
        ? { failure: 'it ran out of memory' }
        : v8.deserialize(stdout);
      if (failure) reject(new Error(`The query failed: ${failure}.`));
      else resolve(rows);
    });
    const request = v8.serialize({ ...limits, driver, sql, bytes: database.serialize() });
    // If it ends without reading, its exit says why.
    child.stdin?.on('error', () => {}).end(request);
  });
}

/**
 * The rows of a user's query, up to one more than `maxRows`, with integers as BigInts. The driver
 * cannot interrupt a query, so one that might not end runs on a copy, in a process of its own.
 */
export async function boundedQuery(
  database: Database,
  sql: string,
  limits: QueryLimits,
): Promise<unknown[][]> {
  if (!isOnePass(database, sql)) return queryApart(database, sql, limits);
  const rows: unknown[][] = [];
  for (const row of database.prepare<[], unknown[]>(sql).raw().safeIntegers().iterate())
    if (rows.push(row) > limits.maxRows) break;
  return rows;
}
