import { codex, type ToolCall } from '@tf/transcripts';

const LITERAL = new RegExp(codex.STRING_LITERAL, 'g');

/** A string says nothing of what a script does, but for what a template puts into it. */
const masked = (literal: string): string =>
  literal.startsWith('`')
    ? ['S', ...[...literal.matchAll(/\$\{([^}]*)\}/g)].map(([, inner]) => inner)].join('+')
    : 'S';

const TERM = String.raw`(?:\w+(?:\.\w+)?|JSON\.stringify\(\w+\)|\(await_call\)\.output)`;
const PRINT = new RegExp(String.raw`\btext\(${TERM}(?:\+${TERM})*\)`, 'g');
const HARMLESS = new Set(['text', 'if', 'for', 'forEach', 'map', 'entries', 'all', 'async']);

/**
 * Whether a code-mode script does nothing with its commands' output but print it. One that parses
 * or passes it on is like a pipe, and must get every byte.
 */
export function onlyPrints(script: string): boolean {
  const rest = script
    .replace(LITERAL, masked)
    .replace(/\/\/.*/g, '')
    .replace(/\btools\.(?:exec_command|write_stdin)\(\{([^{}]*)\}\)/g, (call, options) =>
      /\boutput\b|\(/.test(options) ? call : 'call',
    )
    .replace(/\bawait\s+call\b/g, 'await_call')
    .replace(/JSON\.stringify\(await_call\)/g, 'await_call')
    .replace(/\s*([()+])\s*/g, '$1')
    .replace(PRINT, 'printed');
  const callees = [...rest.matchAll(/(\w+)\(/g)].map(([, name = '']) => name);
  return !/\boutput\b|\w\[S/.test(rest) && callees.every((name) => HARMLESS.has(name));
}

/** A terminal, another shell or machine, or more rights than the sandbox gives. */
const SPECIAL =
  /\b(?:tty|shell|environment_id|prefix_rule|justification|\w+_permissions)["']?\s*[:,}]\s*(?!\s|false|null|["']use_default)/;

/** The text of a call's arguments, without the command, in which any word may stand. */
const optionsOf = ({ tool, input }: ToolCall): string =>
  (tool === 'exec' ? String(input.input) : JSON.stringify(input)).replace(LITERAL, (literal) =>
    /^.\w+.$/.test(literal) ? literal : 'S',
  );

/** The commands that a call runs in the ordinary way, and whose output only the model reads. */
export function commandsShownBy(call: ToolCall): string[] {
  const { tool, input, action } = call;
  if (action.kind !== 'shell' || SPECIAL.test(optionsOf(call))) return [];
  if (tool !== 'exec') return [action.command];
  const script = String(input.input);
  return onlyPrints(script) ? codex.nestedCalls(script).flatMap(({ text }) => text ?? []) : [];
}

function numberIn(call: ToolCall, option: string): number | undefined {
  const given = new RegExp(String.raw`\b${option}"?\s*:\s*(\d+)`).exec(optionsOf(call))?.[1];
  return given === undefined ? undefined : Number(given);
}

const MAX_TOKENS = 10_000;
const CHARS_PER_TOKEN = 4;

/** How much of a command's output the host would show. */
export const shownCharsOf = (call: ToolCall): number =>
  Math.min(numberIn(call, 'max_output_tokens') ?? MAX_TOKENS, MAX_TOKENS) * CHARS_PER_TOKEN;

/** How long a call asks to wait for a command that is still running. */
export const yieldMsOf = (call: ToolCall): number | undefined => numberIn(call, 'yield_time_ms');
