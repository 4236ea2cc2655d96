import { costOf } from '@tf/meter';
import { inputTokens, type RequestEvent, type Thread, type ToolCall } from '@tf/transcripts';
import type { Sizes } from './sizes.ts';

const PARTS = [
  'prefix',
  'reads',
  'commands',
  'otherResults',
  'inputs',
  'thinking',
  'prose',
] as const;
export type Part = (typeof PARTS)[number];

export const PART_NAMES: Record<Part, string> = {
  prefix: 'Fixed prefix and first prompt',
  reads: 'Files read',
  commands: 'Command output',
  otherResults: 'Other tool results',
  inputs: 'Tool inputs',
  thinking: 'Thinking',
  prose: 'Prompts, replies, reminders',
};

/** What the transcripts themselves say was spent. */
export interface Spend {
  cost: number;
  /** Input tokens sent, by what they carried. The split is an estimate. */
  tokensByPart: Record<Part, number>;
  /** Requests by model, for the models with no known price. No cost figure includes them. */
  unpriced: Record<string, number>;
}

const noTokens = () => Object.fromEntries(PARTS.map((part) => [part, 0])) as Record<Part, number>;

const totalOf = (parts: Record<Part, number>) => PARTS.reduce((sum, part) => sum + parts[part], 0);

export const emptySpend = (): Spend => ({ cost: 0, tokensByPart: noTokens(), unpriced: {} });

const partOfResult = ({ action }: ToolCall): Part =>
  action.kind === 'read' ? 'reads' : action.kind === 'shell' ? 'commands' : 'otherResults';

type SizedCall = { call: ToolCall; input: number; result: number };

function addCall(parts: Record<Part, number>, { call, input, result }: SizedCall): void {
  parts.inputs += input;
  parts[partOfResult(call)] += result;
}

/** The first request after a rewrite. All but the calls that it kept is taken as prefix. */
function openingParts(total: number, prefix: number, kept: readonly SizedCall[]) {
  const parts = noTokens();
  for (const call of kept) addCall(parts, call);
  parts.prefix = Math.max(Math.min(prefix, total), total - totalOf(parts));
  return parts;
}

/** Each request of a conversation, with its input split by what it carried. */
export function* partsByRequest(
  { events }: Thread,
  sizes: ReadonlyMap<RequestEvent, Sizes>,
): Generator<[RequestEvent, Record<Part, number>]> {
  let held: Record<Part, number> | undefined;
  let prefix: number | undefined;
  let calls: SizedCall[] = [];
  for (const event of events) {
    if (event.type === 'compaction') {
      held = undefined;
      calls = calls.filter(({ call }) => event.kept?.has(call.id));
    }
    if (event.type !== 'request') continue;
    const total = inputTokens(event.usage);
    prefix ??= total;
    const parts = held ?? openingParts(total, prefix, calls);
    held = parts;
    // Where the context shrank, every part is taken to have shrunk alike.
    const scale = total / totalOf(parts);
    const sent = { ...parts };
    for (const part of PARTS) sent[part] *= scale;
    yield [event, sent];
    const added = sizes.get(event);
    parts.thinking += added?.thinking ?? 0;
    parts.prose += Math.max(0, added?.rest ?? 0);
    for (const call of event.calls) {
      const sized = { call, input: 0, result: 0, ...added?.calls.get(call.id) };
      calls.push(sized);
      addCall(parts, sized);
    }
  }
}

export function addSpend(
  spend: Spend,
  thread: Thread,
  sizes: ReadonlyMap<RequestEvent, Sizes>,
): void {
  for (const [{ usage, model, at, counted }, sent] of partsByRequest(thread, sizes)) {
    if (counted) continue;
    const cost = costOf(usage, model, at);
    if (cost === undefined) spend.unpriced[model] = (spend.unpriced[model] ?? 0) + 1;
    spend.cost += cost ?? 0;
    for (const part of PARTS) spend.tokensByPart[part] += sent[part];
  }
}
