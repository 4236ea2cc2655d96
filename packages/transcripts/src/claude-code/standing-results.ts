import { linesFromEnd } from '../lines.ts';
import { type Block, blocksOf, type Content } from './blocks.ts';

/** More than a full context takes in a transcript, but for one that is rich in images. */
const TAIL_BYTES = 16 * 1024 * 1024;

interface Link {
  uuid?: string;
  parentUuid?: string | null;
  subtype?: string;
  message?: { content?: Content };
}

function* latestLines(file: string): Generator<string> {
  let bytes = 0;
  for (const line of linesFromEnd(file)) {
    bytes += line.length;
    if (bytes > TAIL_BYTES) return;
    yield line.toString();
  }
}

function parseLink(line: string): Link {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    // The last line may be torn.
    return {};
  }
}

/**
 * The results of some earlier calls that the model had before it when it made the call `callId`.
 * It follows that call's ancestors, which leave out what was rewound, as far as the last compaction.
 * Undefined if the host has not written that call yet.
 */
export function standingResults(
  file: string,
  callId: string,
  ids: readonly string[],
): Block[] | undefined {
  const missing = new Set(ids);
  const results = new Map<string | undefined, Block>();
  const standing: Block[] = [];
  let ancestor: Link['parentUuid'];
  for (const line of latestLines(file)) {
    const { uuid, parentUuid, subtype, message } = parseLink(line);
    const blocks = blocksOf(message?.content);
    for (const block of blocks)
      if (missing.has(block.tool_use_id ?? '')) results.set(block.tool_use_id, block);
    if (ancestor ? uuid !== ancestor : !blocks.some(({ id }) => id === callId)) continue;
    // The results of parallel calls hang beside the chain, but each call is on it.
    for (const { id = '' } of blocks)
      if (missing.delete(id)) standing.push(...[results.get(id) ?? []].flat());
    ancestor = parentUuid ?? null;
    if (!ancestor || missing.size === 0 || subtype?.endsWith('compact_boundary')) break;
  }
  return ancestor === undefined ? undefined : standing;
}
