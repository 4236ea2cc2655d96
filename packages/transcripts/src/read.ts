import { agentOf } from './charges/read-charges.ts';
import { readClaudeCodeFile } from './claude-code/read-file.ts';
import { readCodexFile } from './codex/read-file.ts';
import type { Agent, Thread, Usage } from './events.ts';
import { readGeminiFile } from './gemini/read-file.ts';
import { readOpenCodeFile } from './opencode/read-file.ts';
import type { FileContents } from './rows.ts';

const READERS: Record<Agent, (file: string) => Promise<FileContents>> = {
  claude: readClaudeCodeFile,
  codex: readCodexFile,
  gemini: readGeminiFile,
  opencode: readOpenCodeFile,
};

const readFile = async (file: string) => READERS[agentOf(file)](file);

export interface ReadStats {
  files: number;
  /** Torn lines, and lines of an unknown kind, in the files that were understood. */
  skippedLines: number;
  /** Files that are in no known format. */
  unknownFiles: string[];
  unreadableFiles: { file: string; cause: string }[];
}

export const emptyStats = (): ReadStats => ({
  files: 0,
  skippedLines: 0,
  unknownFiles: [],
  unreadableFiles: [],
});

/** Streams the conversations in some files, a file at a time, and tallies the rest in `stats`. */
export async function* readThreads(
  files: readonly string[],
  stats: ReadStats = emptyStats(),
): AsyncGenerator<Thread> {
  const counted = new Map<string, Usage>();
  for (const file of files) {
    const contents = await readFile(file).catch(({ message }: Error) => {
      stats.unreadableFiles.push({ file, cause: message.split('\n', 1).join() });
    });
    stats.files++;
    if (!contents) continue;
    if (!contents.isKnown) {
      stats.unknownFiles.push(file);
      continue;
    }
    stats.skippedLines += contents.skippedLines;
    for (const thread of contents.threads) {
      for (const event of thread.events) {
        if (event.type !== 'request') continue;
        event.counted = counted.get(event.id);
        if (event.usage.output >= (event.counted?.output ?? 0)) counted.set(event.id, event.usage);
      }
      yield thread;
    }
  }
}
