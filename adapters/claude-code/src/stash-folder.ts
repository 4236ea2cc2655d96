import { join } from 'node:path';

/** The agent's own Read and grep reach this folder with no prompt, and the host cleans it up. */
export const stashFolderOf = (transcriptPath: string): string =>
  join(transcriptPath.replace(/\.jsonl$/, ''), 'tool-results');

const READERS = ['Read', 'Bash'];

/** An agent's tool list is not exposed, so it must have shown that it has a tool to read with. */
export const canFetch = (toolsUsed: ReadonlySet<string>): boolean =>
  READERS.some((tool) => toolsUsed.has(tool));
