/** Commands that show what the CLI prints to the user alone, at no cost in tokens. */
export const CLI_COMMANDS = ['report', 'meter', 'lean', 'terse', 'recall', 'dashboard'];

/** Where the CLI has another name for one. */
const CLI_NAMES: Record<string, string> = { dashboard: 'ui' };

export const CLI_TIMEOUT_MS = 55_000;

/** The CLI's arguments for a typed command. Quotes group words, and no shell ever sees them. */
export function argvOf(name: string, typed: string): string[] {
  const words = [...typed.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  return [CLI_NAMES[name] ?? name, ...words];
}

export const printedBy = ({ stdout, stderr }: { stdout: string; stderr: string }): string =>
  `${stdout}${stderr}`.trimEnd() || 'It printed nothing. Run `tforge doctor`.';

/** Whether a person is at the prompt, going by the variables that the client gives a hook. */
export const isAttended = (env: Record<string, string | undefined>): boolean =>
  env.CLAUDE_CODE_SESSION_ATTENDED !== '0' &&
  !/^(bg|daemon)/.test(env.CLAUDE_CODE_SESSION_KIND ?? '') &&
  !env.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk');
