import { faultOf, fileLedger } from '@tf/engine';
import { answerHook } from './hook.ts';

/** Whatever goes wrong, the host's call goes on untouched, and `doctor` gets to hear of it. */
export function runHook(input: string): object | undefined {
  try {
    return answerHook(JSON.parse(input));
  } catch (error) {
    fileLedger('')(faultOf('a classic hook', error));
    return undefined;
  }
}
