import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { Script } from 'node:vm';
import { ifWritable } from './failures.ts';
import { folders } from './folders.ts';

/** A smaller file compiles in less time than its cache takes to read. */
const MIN_BYTES = 4000;
const MAX_CACHE_BYTES = 32 * 1024 * 1024;
/** V8 compiles a function on its first call, so this share of runs adds what they have called. */
const RENEWED_SHARE = 0.02;
const WORTHWHILE_GROWTH = 1.02;
/** A host may kill a server, which then never exits. By this time it has started. */
const STARTED_MS = 3000;
const CHECKSUM_BYTES = 4;
const SUFFIX = '.tf-code';

interface Compiled {
  script: Script;
  cacheName: string;
  /** The size of the cache that V8 accepted for it. */
  cachedBytes: number;
}

const modules = new Map<string, { exports: unknown }>();
const unsaved: Compiled[] = [];

const cacheFolder = (): string => join(folders().data, 'compiled');

/** V8 runs a damaged cache and crashes, so each ends with this. It throws before Node 20.15. */
function checksumOf(bytes: Buffer): Buffer {
  // Most hooks load no cache, and so need no zlib.
  const { crc32 }: typeof import('node:zlib') = createRequire(process.execPath)('node:zlib');
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(bytes));
  return checksum;
}

/** Each build and each Node has caches of its own, so the oldest go. */
function trim(folder: string): void {
  const names = readdirSync(folder).filter((name) => name.endsWith(SUFFIX));
  const files = names.map((name) => {
    const { size, mtimeMs } = statSync(join(folder, name));
    return { name, size, mtimeMs };
  });
  let kept = 0;
  for (const { name, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
    kept += size;
    if (kept > MAX_CACHE_BYTES) rmSync(join(folder, name), { force: true });
  }
}

function saveAll(): void {
  const due = unsaved.splice(0);
  if (due.every(({ cachedBytes }) => cachedBytes > 0) && Math.random() > RENEWED_SHARE) return;
  const folder = cacheFolder();
  const aside = join(folder, `${process.pid}${SUFFIX}`);
  try {
    // The folder above is not made: a cache is no reason to leave anything on a machine.
    if (!existsSync(folder)) mkdirSync(folder, { mode: 0o700 });
    accessSync(folder, constants.W_OK);
    for (const { script, cacheName, cachedBytes } of due) {
      const bytes = script.createCachedData();
      if (bytes.length < cachedBytes * WORTHWHILE_GROWTH) continue;
      writeFileSync(aside, Buffer.concat([bytes, checksumOf(bytes)]), { mode: 0o600 });
      renameSync(aside, join(folder, cacheName));
    }
    trim(folder);
  } catch {
    // A cache that cannot be written costs only the time that it would have saved.
    ifWritable(() => existsSync(aside) && rmSync(aside));
  }
}

function readCache(name: string): Buffer | undefined {
  try {
    const saved = readFileSync(join(cacheFolder(), name));
    const bytes = saved.subarray(0, -CHECKSUM_BYTES);
    return checksumOf(bytes).equals(saved.subarray(bytes.length)) ? bytes : undefined;
  } catch {
    // So does one that cannot be read.
    return undefined;
  }
}

function compile(file: string, purpose: string): Script {
  // V8 checks only the source's length. The stamp comes from the open file, as an upgrade may replace it.
  const descriptor = openSync(file, 'r');
  const { size, ino, ctimeMs } = fstatSync(descriptor);
  const text = readFileSync(descriptor, 'utf8');
  closeSync(descriptor);
  const source = `(function(module,exports,require,__filename,__dirname){${text}\n})`;
  if (size < MIN_BYTES) return new Script(source, { filename: file });
  const parts = [
    basename(file, '.cjs'),
    purpose,
    size,
    ino,
    ctimeMs,
    process.version,
    process.arch,
  ];
  const cacheName = parts.join('-').replace(/[^\w.-]/g, '') + SUFFIX;
  const cachedData = readCache(cacheName);
  const script = new Script(source, { filename: file, cachedData });
  const cachedBytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
  if (unsaved.push({ script, cacheName, cachedBytes }) === 1) {
    process.off('exit', saveAll).once('exit', saveAll);
    setTimeout(saveAll, STARTED_MS).unref();
  }
  return script;
}

/**
 * `require` for a CommonJS bundle and the `.cjs` files that it requires from its own folder, with the
 * code that V8 compiled for them in earlier runs. Each `purpose` has a cache of its own.
 */
export function requireCached<Exports>(file: string, purpose = ''): Exports {
  let module = modules.get(file);
  if (!module) {
    const [folder, plain] = [dirname(file), createRequire(file)];
    const load = (id: string) => {
      const part = resolve(folder, id);
      const isPart =
        (id.startsWith('./') || isAbsolute(id)) &&
        id.endsWith('.cjs') &&
        part.startsWith(folder + sep);
      return isPart ? requireCached(part, purpose) : plain(id);
    };
    const start = compile(file, purpose).runInThisContext();
    module = { exports: {} };
    modules.set(file, module);
    start(module, module.exports, Object.assign(load, plain), file, folder);
  }
  return module.exports as Exports;
}
