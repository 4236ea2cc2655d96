import { setTimeout } from 'node:timers/promises';

const POLL_MS = 40;

/**
 * A host writes its log a moment after the event that a hook hears of. This reads until the log has
 * caught up, or for `maxMs`, and gives the last reading.
 */
export async function readLate<Reading>(
  read: (before?: Reading) => Reading | Promise<Reading>,
  hasCaughtUp: (reading: Reading) => boolean,
  maxMs: number,
): Promise<Reading> {
  let reading = await read();
  for (let waited = 0; waited < maxMs && !hasCaughtUp(reading); waited += POLL_MS) {
    await setTimeout(POLL_MS);
    reading = await read(reading);
  }
  return reading;
}
