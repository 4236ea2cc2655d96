const PAUSE_MS = 30;

/** Waits a little, and not as long as a rival does. */
export function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * PAUSE_MS);
}
