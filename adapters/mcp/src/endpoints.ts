import {
  BUDGET,
  GROUPS,
  type GroupName,
  inputFromWords,
  isGroup,
  lastWord,
  onlyReads,
  parseInput,
  shapeOf,
  TOOLS,
  type ToolName,
  toolsIn,
  usageOf,
} from '@tf/kit';
import * as z from 'zod/mini';

/** One MCP tool, and how a call to it becomes a call to the registry. */
export interface Endpoint {
  description: string;
  shape: z.core.$ZodShape;
  route(given: unknown): Promise<[name: ToolName, input: unknown]>;
}

async function toolEndpoint(name: ToolName): Promise<Endpoint> {
  const tool = await TOOLS[name].load();
  // What a writer reports is short, so its budget is not worth describing.
  const shape = onlyReads([name]) && !tool.isShort ? shapeOf(tool) : tool.input;
  return { description: tool.summary, shape, route: async (given) => [name, given] };
}

/** A group as one tool that takes a command line's words, at a fraction of its tools' tokens. */
async function groupEndpoint(group: GroupName): Promise<Endpoint> {
  const names = toolsIn(group);
  const byUsage = new Map<string, string[]>();
  for (const name of names) {
    const usage = usageOf(await TOOLS[name].load());
    byUsage.set(usage, [...(byUsage.get(usage) ?? []), lastWord(name)]);
  }
  const usages = [...byUsage].map(([usage, words]) => `${words.join('|')} ${usage}`.trim());
  const shape = { query: z.string(), args: z.optional(z.array(z.string())), budget: BUDGET };
  return {
    description: `${GROUPS[group]} query and args: ${usages.join('; ')}`,
    shape,
    async route(given) {
      const { query, args = [], budget } = parseInput(shape, given);
      const name = names.find((one) => lastWord(one) === query);
      if (!name) throw new Error(`"${query}" is not one of: ${names.map(lastWord).join(', ')}.`);
      return [name, { ...inputFromWords(await TOOLS[name].load(), args), budget }];
    },
  };
}

export const endpointOf = (name: ToolName | GroupName): Promise<Endpoint> =>
  isGroup(name) ? groupEndpoint(name) : toolEndpoint(name);
