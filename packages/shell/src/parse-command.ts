import { forEachChild, parse, type SyntaxNode } from 'unbash';
import type { Segment } from './segment.ts';
import { applyRedirects, fromPipe, intoPipe, type Streams, TERMINAL } from './streams.ts';
import { unwrap } from './unwrap.ts';

/** The longest command line that is parsed, in characters. */
export const MAX_COMMAND_LENGTH = 200_000;

/** The deepest syntax tree that is walked. A subshell takes three levels, a substitution four. */
export const MAX_DEPTH = 100;

/** The most substitutions and here-documents. Unclosed, they cost the parser quadratic time. */
export const MAX_OPENERS = 500;

/** The guards, the engine and the compactors each ask about the same call in turn. */
let latest: { line: string; segments: Segment[] | undefined } | undefined;

/**
 * Splits a Bash command line into its simple commands, in source order. Returns undefined when the
 * line does not parse or is past one of the limits above. Never throws.
 */
export function parseCommand(line: string): Segment[] | undefined {
  if (latest?.line !== line) latest = { line, segments: parseAfresh(line) };
  return latest.segments?.map((segment) => ({ ...segment, args: [...segment.args] }));
}

function parseAfresh(line: string): Segment[] | undefined {
  if (line.length > MAX_COMMAND_LENGTH) return undefined;
  if ((line.match(/[$<>]\(|<</g)?.length ?? 0) > MAX_OPENERS) return undefined;
  const segments: Segment[] = [];
  try {
    collect(parse(line), TERMINAL, 0, segments);
    return segments;
  } catch {
    // Besides our own refusals, the parser can run out of stack. Half a line would mislead.
    return undefined;
  }
}

function collect(node: SyntaxNode, streams: Streams, depth: number, segments: Segment[]): void {
  if (depth > MAX_DEPTH) throw new RangeError('The command is nested too deeply');
  const visit = (child: SyntaxNode, inherited: Streams) =>
    collect(child, inherited, depth + 1, segments);

  if (node.type === 'Script' && node.errors?.length) throw new SyntaxError(node.errors[0]?.message);
  if (node.type === 'Command' && node.name) {
    const args = node.args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text));
    segments.push({
      ...unwrap([node.name.value, ...args]),
      ...applyRedirects(streams, node.redirects),
    });
  }

  switch (node.type) {
    case 'Pipeline':
      node.commands.forEach((command, at) => {
        const input = at > 0 ? fromPipe(streams) : streams;
        visit(command, at < node.commands.length - 1 ? intoPipe(input) : input);
      });
      break;
    case 'Redirected':
      visit(node.command, applyRedirects(streams, node.redirects));
      for (const redirect of node.redirects) visit(redirect, streams);
      break;
    case 'CommandExpansion':
    case 'ArithmeticCommandExpansion':
    case 'ProcessSubstitution': {
      if (!node.script) throw new SyntaxError('A substitution was left unparsed');
      const isSink = node.type === 'ProcessSubstitution' && node.operator === '>';
      visit(node.script, isSink ? fromPipe(streams) : intoPipe(streams));
      break;
    }
    default:
      forEachChild(node, (child) => visit(child, streams));
  }
}
