import { type Output, parseListing } from '@tf/engine';
import { savedOutput } from '../saved-output.ts';
import { mcpResponseSchema, readResponseSchema, shellResponseSchema } from './payload.ts';

/** About what the host shows of an output that it saved to a file. */
const PREVIEW_CHARS = 2000;

/** A tool's response as the engine takes it, and the hook's reply that replaces it. */
export interface Response {
  output: Output | undefined;
  reply(text: string): { updatedToolOutput: unknown; additionalContext?: string };
}

type Reader = (response: unknown, stashFolder: string) => Response | undefined;

const fromShell: Reader = (response, stashFolder) => {
  const { stdout, stderr, persistedOutputPath } =
    shellResponseSchema.safeParse(response).data ?? {};
  if (stdout === undefined) return undefined;
  return {
    output: persistedOutputPath
      ? savedOutput(persistedOutputPath, stashFolder, PREVIEW_CHARS)
      : { text: stdout, exitCode: 0 },
    reply: (text) => ({ updatedToolOutput: { stdout: text, stderr, interrupted: false } }),
  };
};

const fromMcp: Reader = (response) => {
  const [block] = mcpResponseSchema.safeParse(response).data ?? [];
  return (
    block && {
      output: { text: block.text, exitCode: 0 },
      reply: (text) => ({ updatedToolOutput: [{ ...block, text }] }),
    }
  );
};

/**
 * The host numbers a Read's lines after the hook, so only its first lines can be kept under their
 * true numbers. The footer, which holds none of the file's text, goes beside them as context.
 */
const fromRead: Reader = (response) => {
  const { file } = readResponseSchema.safeParse(response).data ?? {};
  if (!file) return undefined;
  const lines = file.content.split('\n');
  function firstLines(text: string): string[] | undefined {
    const listing =
      text === '' ? { from: file?.startLine, lines: lines.slice(0, 1) } : parseListing(text);
    // The host would call a file with nothing in it empty.
    return listing?.from === file?.startLine && listing?.lines.join('').trim()
      ? listing.lines
      : undefined;
  }
  return {
    output: {
      text: lines.map((line, index) => `${file.startLine + index}\t${line}`).join('\n'),
      exitCode: 0,
      canShow: (text) => firstLines(text) !== undefined,
    },
    reply(text) {
      const footerAt = text.lastIndexOf('\n') + 1;
      const kept = firstLines(text.slice(0, footerAt)) ?? [];
      const shown = { ...file, content: kept.join('\n'), numLines: kept.length };
      return {
        updatedToolOutput: { type: 'text', file: shown },
        additionalContext: text.slice(footerAt),
      };
    },
  };
};

export const responseOf: Reader = (response, stashFolder) =>
  fromShell(response, stashFolder) ??
  fromRead(response, stashFolder) ??
  fromMcp(response, stashFolder);
