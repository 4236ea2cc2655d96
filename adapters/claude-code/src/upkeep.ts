import { faultOf, type SessionContext } from '@tf/engine';
import { cleanIfDue } from '@tf/engine/upkeep';
import { runtimeFile } from './runtime-file.ts';

/** Starts the day's clean-up if it is due. The session does not wait for it. */
export function cleanUp({ ledger }: SessionContext): void {
  try {
    cleanIfDue(() => runtimeFile('cli.cjs'));
  } catch (error) {
    ledger(faultOf('cleaning up', error));
  }
}
