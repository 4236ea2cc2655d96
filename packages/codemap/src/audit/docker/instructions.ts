export interface Instruction {
  /** In capitals. */
  keyword: string;
  /** What follows it, on one line, with the bodies of its here-documents. */
  rest: string;
  line: number;
}

const HEREDOC = /(?<!<)<<-?(["']?)([A-Za-z_]\w*)\1/g;
const isBlank = (line: string) => /^\s*(?:#|$)/.test(line);

export function instructionsOf(text: string): Instruction[] {
  const lines = text.split(/\r?\n/);
  const usesBacktick = /^(?:\s*#\s*\w+\s*=.*\n)*?\s*#\s*escape\s*=\s*`/i.test(
    text.replaceAll('\r', ''),
  );
  const continued = usesBacktick ? /`[ \t]*$/ : /\\[ \t]*$/;
  const instructions: Instruction[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (isBlank(lines[at] as string)) continue;
    const line = at + 1;
    const parts: string[] = [];
    for (; at < lines.length; at++) {
      const part = lines[at] as string;
      if (isBlank(part)) continue;
      parts.push(part.replace(continued, ''));
      if (!continued.test(part)) break;
    }
    const [, word = '', rest = ''] = /^\s*(\S*)\s*(.*)$/s.exec(parts.join('')) ?? [];
    const keyword = word.toUpperCase();
    const body: string[] = [];
    for (const [, , end] of /^(?:RUN|COPY|ADD)$/.test(keyword) ? rest.matchAll(HEREDOC) : [])
      while (++at < lines.length && lines[at]?.trim() !== end) body.push(lines[at] as string);
    instructions.push({ keyword, rest: [rest, ...body].join(' ; ').trim(), line });
  }
  return instructions;
}

/** The names and values of an `ENV` or an `ARG`. */
export function pairsOf({ keyword, rest }: Instruction): [name: string, value: string][] {
  const unquoted = (value = '') => value.replace(/^(["'])(.*)\1$/, '$2');
  const [, name, value] = /^([^\s=]+)\s+(.*)$/.exec(rest) ?? [];
  if (name && keyword === 'ENV') return [[name, unquoted(value)]];
  const pairs = rest.matchAll(/([^\s=]+)(?:=((?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)*))?/g);
  return Array.from(pairs, ([, key = '', held]) => [key, unquoted(held)]);
}

/** Its words, without options such as `--from=build`. */
export const operandsOf = ({ rest }: Instruction): string[] =>
  rest.split(/[\s",[\]]+/).filter((word) => word !== '' && !word.startsWith('--'));
