import { join } from 'node:path';
import { MAY_BE_REFUSED, needsEngine } from '@tf/engine';
import { stashFolderOf } from '../stash-folder.ts';

// The start of every classic hook. Most have nothing to do, so the engine is a file of its own.

/** A host that never closes stdin must not hold up the agent's call. */
const STDIN_DEADLINE_MS = 3000;

function isIdle(input: string): boolean {
  try {
    const { tool_input, tool_response, transcript_path } = JSON.parse(input);
    if (!tool_input) return false;
    const { command } = tool_input;
    if (!tool_response && command !== undefined) return !MAY_BE_REFUSED.test(command);
    const output =
      tool_response?.stdout ?? tool_response?.file?.content ?? tool_response?.[0]?.text;
    return !needsEngine(stashFolderOf(transcript_path), tool_input, output?.length ?? 0);
  } catch {
    // The engine records a bad payload.
    return false;
  }
}

const chunks: Buffer[] = [];
const deadline = setTimeout(() => process.exit(0), STDIN_DEADLINE_MS);
process.stdin
  .on('data', (chunk: Buffer) => chunks.push(chunk))
  .on('end', () => {
    clearTimeout(deadline);
    const input = Buffer.concat(chunks).toString();
    if (isIdle(input)) return;
    const { runHook }: typeof import('./classic.ts') = require(join(__dirname, 'classic.cjs'));
    void runHook(input);
  });
