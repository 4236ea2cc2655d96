import { mcpServerOf, type PrefixPart, type Thread } from '../events.ts';
import type { Attachment, Row, ToolDefinition } from './rows.ts';

const list = <T>(value: T[] | undefined): T[] => (Array.isArray(value) ? value : []);
const sizeOf = (value: unknown): number =>
  typeof value === 'string' ? value.length : JSON.stringify(value ?? '').length;

function toolPart(tool: string, chars: number): PrefixPart {
  const server = mcpServerOf(tool);
  return server ? { kind: 'mcp', name: server, chars } : { kind: 'tools', name: '', chars };
}

const definitions = (tools: ToolDefinition[] | undefined): PrefixPart[] =>
  list(tools)
    .map((tool) => tool.schema ?? tool)
    .filter((tool) => !tool.defer_loading)
    .map((tool) => toolPart(tool.name ?? '', sizeOf(tool)));

/** Each skill is a line, `- name: description`, and its description may run on. */
const skills = (listing: string): PrefixPart[] =>
  listing.split(/\n(?=- [\w:.-]+(?:: |$))/m).flatMap((entry) => {
    const name = /^- ([\w:.-]+?)(?:: |$)/m.exec(entry)?.[1];
    return name ? { kind: 'skill', name, chars: entry.length } : [];
  });

/** What an attachment lists, by its type. A later one may list the same things again. */
const LISTS: Record<string, (attachment: Attachment) => PrefixPart[]> = {
  skill_listing: ({ content }) => skills(String(content ?? '')),
  instructions: ({ files }) =>
    list(files).map(({ path = '', content }) => ({
      kind: 'instructions',
      name: path,
      chars: sizeOf(content),
    })),
  agent_listing_delta: ({ addedLines }) => [
    { kind: 'agents', name: '', chars: sizeOf(addedLines) },
  ],
  deferred_tools_delta: ({ addedNames }) =>
    list(addedNames).map((tool) => toolPart(tool, tool.length + 1)),
  // A server's tools go by its name with all but letters, digits and dashes made underscores.
  mcp_instructions_delta: ({ addedNames, addedBlocks }) =>
    list(addedNames).map((name, index) => ({
      kind: 'mcp',
      name: name.replace(/[^\w-]/g, '_'),
      chars: sizeOf(addedBlocks?.[index]),
    })),
};

function listsIn({ attachment, shape }: Row): [source: string, parts: PrefixPart[]][] {
  const type = attachment?.type ?? '';
  const snapshot = type === 'prompt_snapshot' ? attachment : undefined;
  const system = shape?.system ?? snapshot?.systemPrompt;
  if (system) {
    return [
      ['system', [{ kind: 'system', name: '', chars: sizeOf(system) }]],
      ['tools', definitions(shape?.tools ?? snapshot?.tools)],
    ];
  }
  return attachment && Object.hasOwn(LISTS, type) ? [[type, LISTS[type]?.(attachment) ?? []]] : [];
}

/** Gathers what the host puts before a conversation. It says so again after each compaction. */
export class PrefixReader {
  readonly #seen = new Set<string>();

  constructor(private readonly thread: Thread) {}

  add(row: Row): void {
    for (const [source, parts] of listsIn(row)) {
      const keyOf = ({ kind, name }: PrefixPart) => `${source} ${kind} ${name}`;
      const fresh = parts.filter((part) => !this.#seen.has(keyOf(part)));
      for (const part of fresh) {
        this.#seen.add(keyOf(part));
        this.thread.prefix ??= [];
        const known = this.thread.prefix.find((p) => p.kind === part.kind && p.name === part.name);
        if (known) known.chars += part.chars;
        else this.thread.prefix.push(part);
      }
    }
  }
}
