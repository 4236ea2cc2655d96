import { mcpServerOf, type Thread, type ToolCall } from '@tf/transcripts';
import type { Timeline } from './lifetimes.ts';
import { firstRequestOf } from './prefix.ts';
import { Ranking } from './ranking.ts';

/** An MCP server or a skill that requests carried, and that none of the sessions used. */
export interface IdlePart {
  kind: 'mcp' | 'skill';
  name: string;
  conversations: number;
  /** What it adds to each request, on average. */
  tokens: number;
  cost: number;
}

/** A plugin's skill may be called with or without the plugin's name. */
const keyOf = (kind: string, name: string): string => `${kind} ${name.split(':').at(-1)}`;

function usesIn({ tool, input }: ToolCall): string[] {
  const server = mcpServerOf(tool) ?? (/McpResource/.test(tool) ? input.server : undefined);
  if (typeof server === 'string') return [keyOf('mcp', server.replace(/[^\w-]/g, '_'))];
  return tool === 'Skill' ? [keyOf('skill', String(input.skill ?? input.command))] : [];
}

export class IdleParts {
  readonly #carried = new Ranking<IdlePart>();
  readonly #used = new Set<string>();

  add(thread: Thread, { prefixCost }: Timeline): void {
    for (const { kind, name, tokens } of firstRequestOf(thread)?.parts ?? []) {
      if (name && (kind === 'mcp' || kind === 'skill'))
        this.#carried.add({ kind, name, conversations: 1, tokens, cost: tokens * prefixCost });
    }
    for (const event of thread.events) {
      if (event.type === 'request')
        for (const key of event.calls.flatMap(usesIn)) this.#used.add(key);
      const typed = 'text' in event && /<command-name>\/?([^<]+)</.exec(event.text)?.[1];
      if (typed && event.type !== 'result')
        this.#used.add(keyOf(mcpServerOf(typed) ? 'mcp' : 'skill', mcpServerOf(typed) ?? typed));
    }
  }

  rows(): IdlePart[] {
    return this.#carried
      .rows()
      .filter(({ kind, name }) => !this.#used.has(keyOf(kind, name)))
      .map((part) => ({ ...part, tokens: Math.round(part.tokens / part.conversations) }));
  }
}
