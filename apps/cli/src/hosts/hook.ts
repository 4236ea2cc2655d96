import { join } from 'node:path';
import { requireCached } from '@tf/store/code-cache';

// The start of every hook but Claude Code's: `hosts-hook.cjs HOST`, or `tforge hook HOST`.

/** A host that never closes stdin must not hold up the agent's call. */
const STDIN_DEADLINE_MS = 3000;

// A runtime that is missing or damaged must not either. `doctor` finds that out by itself.
process.on('unhandledRejection', () => process.exit(0));

const chunks: Buffer[] = [];
const deadline = setTimeout(() => process.exit(0), STDIN_DEADLINE_MS);
process.stdin
  .on('data', (chunk: Buffer) => chunks.push(chunk))
  .on('end', async () => {
    clearTimeout(deadline);
    const input = Buffer.concat(chunks).toString();
    // Gemini CLI fires its hooks again for the read that delivers a shortened result.
    if (/"original_request_name":"\w+"\}\s*$/.test(input.slice(-200))) return;
    const [, event] = /"hook_event_name": ?"(\w{1,40})"/.exec(input) ?? [];
    const file = join(__dirname, 'hosts.cjs');
    const { answer } = requireCached<typeof import('./runtime.ts')>(file, event);
    process.stdout.write(await answer(process.argv.at(-1) ?? '', input));
  });
