import { join } from 'node:path';
import { MAY_BE_REFUSED, needsEngine } from '@tf/engine';
import { requireCached } from '@tf/store/code-cache';
import { stashFolderOf } from '../stash-folder.ts';

// The start of every classic hook. Most have nothing to do, so the engine is a file of its own.

/** A host that never closes stdin must not hold up the agent's call. */
const STDIN_DEADLINE_MS = 3000;
const FOR_TOOLS = 'classic.cjs';

/** The program that answers a payload, if any must. A tool call loads none of memory's code. */
function programFor(input: string): string | undefined {
  try {
    const payload = JSON.parse(input);
    // Cursor and Copilot CLI run hooks in this format too, and would misread the replies.
    if (payload.cursor_version || process.env.COPILOT_PLUGIN_ROOT) return undefined;
    const { hook_event_name, tool_input, tool_response, transcript_path } = payload;
    if (!tool_input) return hook_event_name === 'Stop' ? 'turn.cjs' : 'session.cjs';
    const { command } = tool_input;
    if (!tool_response && command !== undefined)
      return MAY_BE_REFUSED.test(command) ? FOR_TOOLS : undefined;
    const output =
      tool_response?.stdout ?? tool_response?.file?.content ?? tool_response?.[0]?.text;
    const isNeeded = needsEngine(stashFolderOf(transcript_path), tool_input, output?.length ?? 0);
    return isNeeded ? FOR_TOOLS : undefined;
  } catch {
    // The engine records a bad payload.
    return FOR_TOOLS;
  }
}

const chunks: Buffer[] = [];
const deadline = setTimeout(() => process.exit(0), STDIN_DEADLINE_MS);
process.stdin
  .on('data', (chunk: Buffer) => chunks.push(chunk))
  .on('end', () => {
    clearTimeout(deadline);
    const input = Buffer.concat(chunks).toString();
    const program = programFor(input);
    if (!program) return;
    void requireCached<typeof import('./classic.ts')>(join(__dirname, program)).runHook(input);
  });
