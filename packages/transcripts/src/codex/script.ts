/** A call of one of `tools`' methods in a code-mode script. */
export interface NestedCall {
  tool: string;
  /** Its `cmd` or its patch, where the script spells that out. */
  text?: string;
}

export const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\x60(?:[^\x60\\]|\\[\s\S])*\x60`;
const TOKEN = new RegExp(
  String.raw`\btools\.(?<tool>\w+)\(|(?:\bcmd|"cmd")\s*:\s*(?<cmd>${STRING})|(?<other>${STRING})`,
  'g',
);
const ESCAPE = /\\(?:u([\da-fA-F]{4})|([\s\S]))/g;
const ESCAPED: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' };

/** Longer scripts could exhaust the stack of the pattern above. */
const MAX_SCRIPT_CHARS = 1_000_000;

const valueIn = (literal: string): string =>
  literal
    .slice(1, -1)
    .replace(ESCAPE, (_, code, mark) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[mark] ?? mark),
    );

/** The calls that a script names, in source order. It is read as text, and never run. */
export function nestedCalls(script: string): NestedCall[] {
  const calls: NestedCall[] = [];
  const patches: string[] = [];
  for (const { groups } of script.slice(0, MAX_SCRIPT_CHARS).matchAll(TOKEN)) {
    const { tool, cmd, other } = groups ?? {};
    const last = calls.at(-1);
    if (tool) calls.push({ tool });
    else if (cmd && last?.tool === 'exec_command') last.text ??= valueIn(cmd);
    else if (other?.startsWith('*** Begin Patch', 1)) patches.push(valueIn(other));
  }
  for (const call of calls) if (call.tool === 'apply_patch') call.text = patches.shift();
  return calls;
}
