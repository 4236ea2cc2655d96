import type { ToolCall, ToolResult } from '../events.ts';
import { linesFromEnd } from '../lines.ts';
import { toResult } from './results.ts';
import type { Payload, Row } from './rows.ts';
import { callIn } from './tools.ts';

/** The permissions under which the latest turn runs. */
export interface Turn {
  cwd?: string;
  approval_policy?: unknown;
  sandbox_policy?: { type?: string };
  permission_profile?: { file_system?: { entries?: { access?: string }[] } };
}

const HEAD_BYTES = 200;
/** More calls than a model makes at once. */
const RECENT_ITEMS = 64;

/** The rows whose start matches a pattern, the latest first. The pattern is asked anew for each. */
function* rowsFromEnd(file: string, isWanted: (head: string) => boolean): Generator<Row> {
  for (const line of linesFromEnd(file)) {
    if (!isWanted(line.toString('latin1', 0, HEAD_BYTES))) continue;
    try {
      yield JSON.parse(line.toString());
    } catch {
      // The last line may be half written.
    }
  }
}

const isOutput = ({ type }: Payload): boolean => type?.endsWith('_output') === true;

/** Where a running session stands: its turn, and the calls that have no result yet. */
export function currentTurn(file: string): { turn?: Turn; pending: ToolCall[] } {
  const answered = new Set<string | undefined>();
  const pending: ToolCall[] = [];
  let items = 0;
  const isWanted = (head: string) =>
    head.includes('"turn_context"') || (/_call(_output)?"/.test(head) && items++ < RECENT_ITEMS);
  for (const { type, payload = {} } of rowsFromEnd(file, isWanted)) {
    if (type === 'turn_context') return { turn: payload, pending };
    if (type !== 'response_item' || !payload.call_id) continue;
    if (isOutput(payload)) answered.add(payload.call_id);
    else if (!answered.has(payload.call_id)) pending.push(callIn(payload));
  }
  return { pending };
}

const ENDS_CONTEXT = /"type":"(?:compacted|thread_rolled_back)"/;

/** Those of some calls that the model still has before it, with their results. */
export function standingCalls(file: string, ids: readonly string[]) {
  const results = new Map<string, ToolResult>();
  const standing: { call: ToolCall; result: ToolResult }[] = [];
  const isWanted = (head: string) => ENDS_CONTEXT.test(head) || head.includes('"response_item"');
  for (const { type, payload = {} } of ids.length > 0 ? rowsFromEnd(file, isWanted) : []) {
    if (type !== 'response_item' || standing.length === ids.length) break;
    const { call_id: id = '' } = payload;
    const result = results.get(id);
    if (result) standing.push({ call: callIn(payload), result });
    else if (ids.includes(id) && isOutput(payload)) results.set(id, toResult(payload.output));
  }
  return standing;
}

/** The latest calls that were made after some moment. */
export function callsSince(file: string, since: number): { call: ToolCall; at: number }[] {
  const calls: { call: ToolCall; at: number }[] = [];
  for (const { type, payload, timestamp = '' } of rowsFromEnd(file, (head) =>
    /_call"/.test(head),
  )) {
    const at = Date.parse(timestamp);
    if (at < since || calls.length === RECENT_ITEMS) break;
    if (type === 'response_item' && payload) calls.push({ call: callIn(payload), at });
  }
  return calls;
}
