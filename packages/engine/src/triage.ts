import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAY_BE_ENDLESS } from '@tf/guards';

// A hook process asks this before it loads the engine, so this file imports none of it.

export const STATE_FILE = 'tf-state.json';

/** No output this short is shortened by enough to pay for its footer. */
const MIN_OUTPUT_CHARS = 400;
const NAMES_OUR_TEXT = /\[tforge: |\btf-[0-9a-f]+\.txt|\btforge show\b/;
const IS_WATCHING_CALLS = /"shortened":|"unseen":\["/;

/** Matches every command that `beforeCall` could refuse, so that an adapter can spare the others. */
export const MAY_BE_REFUSED = new RegExp(`\\[tforge: |${MAY_BE_ENDLESS.source}`);

/** Whether `beforeCall` or `afterCall` could have anything to do for a call. It errs towards yes. */
export function needsEngine(stashFolder: string, input: unknown, outputChars: number): boolean {
  if (outputChars >= MIN_OUTPUT_CHARS || NAMES_OUR_TEXT.test(JSON.stringify(input))) return true;
  const file = join(stashFolder, STATE_FILE);
  const state = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const noted: string[] = state.includes('"notedFiles":["') ? JSON.parse(state).notedFiles : [];
  return (
    IS_WATCHING_CALLS.test(state) || noted.some((name) => JSON.stringify(input).includes(name))
  );
}
