import type { Output } from '@tf/engine';

const EXIT_LINE = /^Exit code (\d+)\n/;
const PREVIEW = '<persisted-output>';

export interface ShellResult {
  /** The host's own first line for a failure, which stays in front of any replacement. */
  heading: string;
  output: Output;
  /** Where the host saved an output that it shows only the start of. */
  savedAt?: string;
}

/** Reads a Bash result as the model is shown it. Denials and other errors are not output. */
export function parseShellResult(text: string, isError: boolean): ShellResult | undefined {
  if (isError) {
    const [heading, code] = EXIT_LINE.exec(text) ?? [];
    if (!heading) return undefined;
    return { heading, output: { text: text.slice(heading.length), exitCode: Number(code) } };
  }
  const savedAt = text.startsWith(PREVIEW) ? /saved to: (.+)/.exec(text)?.[1] : undefined;
  return { heading: '', output: { text, exitCode: 0 }, savedAt };
}
