import { faultOf, fileLedger } from '@tf/engine';
import { answerHook } from '../classic/hook.ts';

/** Whatever goes wrong, the host's call goes on untouched, and `doctor` gets to hear of it. */
export async function runHook(input: string): Promise<void> {
  try {
    const reply = await answerHook(JSON.parse(input));
    if (reply) process.stdout.write(JSON.stringify(reply));
  } catch (error) {
    fileLedger('')(faultOf('a classic hook', error));
  }
}
