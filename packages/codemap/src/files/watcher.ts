import { type FSWatcher, statfsSync, watch } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { ifReadable } from './text.ts';

/** Each takes one of the user's inotify watches, which their editor needs too. */
const MAX_FOLDERS = 12_000;
/** Far below inotify's queue, which drops events silently when it is full. */
const MAX_EVENTS = 2000;
/** ext, XFS, Btrfs, F2FS, ZFS, bcachefs, tmpfs and overlayfs. A shared mount hides others' writes. */
const LOCAL_FILE_SYSTEMS = new Set([
  0xef53, 0x58465342, 0x9123683e, 0xf2f52010, 0x2fc12fc1, 0xca451a4e, 0x01021994, 0x794c7630,
]);

/**
 * Says which folders changed. Only Linux queues an event before the write returns, so only there
 * does silence prove that nothing changed. Elsewhere every folder always counts as changed.
 */
export class Watcher {
  readonly #watchers = new Map<string, FSWatcher>();
  #changed = new Set<string>();
  #events = 0;
  #isReliable: boolean;

  constructor(isWanted: boolean) {
    this.#isReliable = isWanted && process.platform === 'linux';
  }

  /** Call it before the folder is listed. A folder may have been replaced, so it is watched anew. */
  add(folder: string): void {
    if (!this.#isReliable) return;
    const isLocal = LOCAL_FILE_SYSTEMS.has(ifReadable(() => statfsSync(folder).type) ?? 0);
    const watcher =
      isLocal && this.#watchers.size < MAX_FOLDERS
        ? ifReadable(() => watch(folder, { persistent: false }, () => this.#note(folder)))
        : undefined;
    this.#watchers.get(folder)?.close();
    if (watcher)
      this.#watchers.set(
        folder,
        watcher.on('error', () => this.close()),
      );
    else this.close();
  }

  keepOnly(isKept: (folder: string) => boolean): void {
    for (const [folder, watcher] of this.#watchers) {
      if (isKept(folder)) continue;
      watcher.close();
      this.#watchers.delete(folder);
    }
  }

  /** The folders that changed since the last call, or nothing if any may have. */
  async take(): Promise<ReadonlySet<string> | undefined> {
    if (!this.#isReliable) return undefined;
    // The first turn may end before the loop has polled for events. The second cannot.
    await setImmediate();
    await setImmediate();
    const changed = this.#isReliable && this.#events <= MAX_EVENTS ? this.#changed : undefined;
    this.#changed = new Set();
    this.#events = 0;
    return changed;
  }

  close(): void {
    this.#isReliable = false;
    this.keepOnly(() => false);
  }

  #note(folder: string): void {
    this.#events++;
    this.#changed.add(folder);
  }
}
