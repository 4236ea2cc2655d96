import { charsPerToken } from '@tf/meter/tokens';
import { inputTokens, type PrefixPart, type Thread } from '@tf/transcripts';

export interface SizedPart {
  /** `prompt` is the first one. `unlogged` is what the host sent and did not write down. */
  kind: PrefixPart['kind'] | 'prompt' | 'unlogged';
  name: string;
  tokens: number;
}

/** Instructions and schemas are plainer than the code and output that the usual rate is for. */
const PROSE = 1.25;

/** What a conversation's first request carried. The total is exact, and the parts are estimates. */
export function firstRequestOf({ events, prefix = [] }: Thread) {
  const index = events.findIndex((event) => event.type === 'request');
  const request = events[index];
  if (request?.type !== 'request') return undefined;
  const tokens = inputTokens(request.usage);
  const prompts = events.slice(0, index).filter((event) => event.type === 'prompt');
  const prompt = {
    kind: 'prompt' as const,
    name: '',
    chars: prompts.reduce((sum, { text }) => sum + text.length, 0),
  };
  const logged = [...prefix, prompt];
  const chars = logged.reduce((sum, part) => sum + part.chars, 0);
  const rate = Math.max(charsPerToken(request.model) * PROSE, chars / tokens);
  const parts: SizedPart[] = logged.map(({ kind, name, chars }) => ({
    kind,
    name,
    tokens: chars / rate,
  }));
  parts.push({ kind: 'unlogged', name: '', tokens: tokens - chars / rate });
  return { tokens, parts: parts.filter((part) => part.tokens >= 0.5) };
}

/** Parts as a user would weigh them: skills as one, and the largest first. */
export function largestParts(parts: readonly SizedPart[]): SizedPart[] {
  const merged = new Map<string, SizedPart>();
  for (const part of parts) {
    const name = part.kind === 'skill' ? '' : part.name;
    const key = `${part.kind} ${name}`;
    merged.set(key, {
      kind: part.kind,
      name,
      tokens: (merged.get(key)?.tokens ?? 0) + part.tokens,
    });
  }
  return [...merged.values()].sort((a, b) => b.tokens - a.tokens);
}

const TITLES: Record<SizedPart['kind'], string> = {
  system: 'system prompt',
  tools: 'built-in tools',
  mcp: 'MCP server',
  skill: 'skill list',
  agents: 'agent list',
  instructions: 'instructions',
  prompt: 'first prompt',
  unlogged: 'not in the log',
};

export const partTitle = ({ kind, name }: Pick<SizedPart, 'kind' | 'name'>): string =>
  kind === 'instructions' && name
    ? name.split(/[\\/]/).slice(-2).join('/')
    : `${TITLES[kind]} ${name}`.trim();
