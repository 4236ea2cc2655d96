import type { ApiUsage } from './blocks.ts';
import type { Row } from './rows.ts';

// Parsing every reply would be most of a scan's work. A row in the layout that the client writes
// gives up its few useful fields to patterns; any other row is left to JSON.parse.

const SCALARS = String.raw`(?:"\w+":(?:"[^"\\]*(?:\\.[^"\\]*)*"|null|true|false),)*?`;
const MODEL = String.raw`(?:"model":"([\w.:@/[\]-]+)",)?`;
const NESTING = String.raw`(?:"data":\{"message":\{"type":"assistant","timestamp":"([^"]+)",)?`;
const HEAD = new RegExp(
  String.raw`^\{${SCALARS}${NESTING}"message":\{${MODEL}"id":"([\w-]+)","type":"message","role":"assistant",${MODEL}`,
);

const FLAT = String.raw`\{[^{}]*\}`;
const WRITES = String.raw`(?:"cache_creation":\{(?:"ephemeral_5m_input_tokens":\d+,)?"ephemeral_1h_input_tokens":(\d+)[^{}]*\},)?`;
/** A usage with nothing in it that changes the price. */
const USAGE = new RegExp(
  [
    String.raw`^"usage":\{"input_tokens":(\d+),"cache_creation_input_tokens":(\d+),"cache_read_input_tokens":(\d+),`,
    String.raw`${WRITES}"output_tokens":(\d+),(?:"output_tokens_details":\{"thinking_tokens":(\d+)\},)?`,
    String.raw`(?:"server_tool_use":\{"web_search_requests":0\b[^{}]*\},)?"service_tier":"standard",?${WRITES}`,
    '(?:"inference_geo":"(?:|global|not_available)",?)?',
    String.raw`(?:"iterations":\[(?:\{(?=[^\]]*"type":"message")[^{}]*(?:${FLAT}[^{}]*)?\})?\],?)?`,
    String.raw`(?:"speed":"standard",?)?(?:"fallback_credit":null)?\}`,
  ].join(''),
);

const TIME = /"type":"assistant","uuid":"[^"]*","timestamp":"([^"]+)"/;
const SESSION = /"sessionId":"([\w-]+)"/;
const AGENT = /"agentId":"([\w@.-]+)"/;
const AGENT_KIND = /"attributionAgent":"([\w:.-]+)"/;
/** A second usage means that the first was a tool's input. The others are a fork's, or out of place. */
const UNUSUAL = /"(?:usage|requestSessionId|forkedFrom|isSidechain)":/;

/** The end of `"input_tokens":`. A search is as quick as its first byte is rare. */
export const MARKER = Buffer.from('kens":');
const MARKER_OFFSET = '"usage":{"input_to'.length;
const ROW_OPENING = Buffer.from('{"parentUuid"');
const HEAD_BYTES = 640;

/** A row that repeats the one before it, as each block of a reply does. */
export const REPEAT = Symbol('repeat');

function usageIn(match: RegExpExecArray): ApiUsage {
  return {
    input_tokens: Number(match[1]),
    cache_creation_input_tokens: Number(match[2]),
    cache_read_input_tokens: Number(match[3]),
    ephemeral_1h_input_tokens: Number(match[4] ?? match[7] ?? 0),
    output_tokens: Number(match[5]),
    output_tokens_details: { thinking_tokens: Number(match[6] ?? 0) },
  };
}

export class Skimmer {
  #lastId = '';
  #lastUsage = '';

  /** The fields of an assistant row that its charge needs, or undefined if it must be parsed. */
  skim(line: Buffer, markerAt: number): Row | typeof REPEAT | undefined {
    // What the model said lies between the two ends, and is never decoded.
    const end = line.toString('latin1', markerAt - MARKER_OFFSET);
    const usage = USAGE.exec(end);
    const head = usage && HEAD.exec(line.toString('latin1', 0, HEAD_BYTES));
    if (!head) return undefined;
    const [opening, nestedAt, id] = [head[0], head[1], head[3] ?? ''];
    if (id === this.#lastId && usage[0] === this.#lastUsage) return REPEAT;

    // A torn row may stop anywhere, or run into the next one.
    const isWhole = end.trimEnd().endsWith('}') && !line.includes(ROW_OPENING, 1);
    const tail = end.slice(usage[0].length);
    const timestamp = nestedAt ?? TIME.exec(tail)?.[1];
    const sessionId = (SESSION.exec(opening) ?? SESSION.exec(tail))?.[1];
    const model = head[2] ?? head[4];
    if (!isWhole || !timestamp || !sessionId || !model || UNUSUAL.test(tail)) return undefined;

    const message = { id, model, usage: usageIn(usage) };
    const row: Row = { type: 'assistant', timestamp, sessionId, message };
    if (nestedAt) {
      const agentId = AGENT.exec(tail)?.[1];
      return agentId
        ? { sessionId, data: { type: 'agent_progress', agentId, message: row } }
        : undefined;
    }
    if (opening.includes('"isSidechain":true')) {
      row.isSidechain = true;
      row.agentId = (AGENT.exec(opening) ?? AGENT.exec(tail))?.[1];
      row.attributionAgent = AGENT_KIND.exec(tail)?.[1];
    }
    this.#lastId = id;
    this.#lastUsage = usage[0];
    return row;
  }
}
