import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { folders } from '@tf/store';

/** It is renamed into place, since V8 trusts the bytes of a cache that it accepts. */
function save(cacheFile: string, bytes: Buffer): void {
  const aside = `${cacheFile}.${process.pid}`;
  try {
    if (!existsSync(dirname(cacheFile))) mkdirSync(dirname(cacheFile), { mode: 0o700 });
    writeFileSync(aside, bytes, { mode: 0o600, flush: true });
    renameSync(aside, cacheFile);
  } catch {
    // A cache that cannot be written costs only the time that it would have saved.
  }
}

/** `require` for a bundle, with the code that V8 compiled for it in an earlier run. */
export function requireCached(file: string, cacheName: string): unknown {
  const { size, mtimeMs } = statSync(file);
  const stamp = Buffer.from(`${file} ${size} ${mtimeMs} ${process.version}\n`);
  const cacheFile = join(folders().data, 'compiled', cacheName);
  const saved = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const isCurrent = saved?.subarray(0, stamp.length).equals(stamp);
  const cachedData = isCurrent ? saved?.subarray(stamp.length) : undefined;
  const source = `(function(module,exports,require,__filename,__dirname){${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  // At the end, it also holds the functions that were compiled on their first call.
  if (!cachedData || script.cachedDataRejected)
    process.once('exit', () => save(cacheFile, Buffer.concat([stamp, script.createCachedData()])));
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, createRequire(file), file, dirname(file));
  return module.exports;
}
