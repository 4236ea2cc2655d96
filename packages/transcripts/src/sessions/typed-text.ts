/** What a host logs as a prompt, though nobody asked the model anything. */
const NOT_TYPED =
  /^(?:<(?:local-command-|bash-|task-notification|teammate-message)|\[Request interrupted|Caveat: The messages below)/;
const ADDED = /<(system-reminder|ide_\w+|hook_context)>[\s\S]*?(?:<\/\1>|$)/g;

/** The user's own words in a prompt. A command comes as it was typed: `/name arguments`. */
export function typedText(prompt: string): string {
  const text = prompt.replace(ADDED, '').trim();
  if (!text.startsWith('<command-')) return NOT_TYPED.test(text) ? '' : text;
  const name = /<command-name>\/?([^<]*)/.exec(text)?.[1] ?? '';
  const words = /<command-args>([\s\S]*)<\/command-args>/.exec(text)?.[1] ?? '';
  return `/${name} ${words}`.trim();
}
