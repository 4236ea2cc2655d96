import type { Row } from './rows.ts';

// Parsing every reply would be most of a scan's work. A row in the layout that the client writes
// gives up its few useful fields to patterns; any other row is left to JSON.parse.

const SCALAR = String.raw`(?:"[^"\\]*(?:\\.[^"\\]*)*"|null|true|false)`;
const MODEL = String.raw`(?:"model":"([\w.:@/[\]-]+)",)?`;
const HEAD = new RegExp(
  String.raw`\{(?:"\w+":${SCALAR},)*?"message":\{${MODEL}"id":"([\w-]+)","type":"message","role":"assistant",${MODEL}`,
  'y',
);
/** An object that nests three deep at most, and has no brace in a string. */
const OBJECT = /\{[^{}]*(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}[^{}]*)*\}/y;
const TIME = /"type":"assistant","uuid":"[^"]*","timestamp":"([^"]+)"/;
const SESSION = /"sessionId":"([\w-]+)"/;
const AGENT = /"agentId":"([\w@.-]+)"/;
const AGENT_KIND = /"attributionAgent":"([\w:.-]+)"/;
/** A second usage means that the first was a tool's input. The others are a fork's, or out of place. */
const UNUSUAL = /"(?:usage|requestSessionId|forkedFrom|isSidechain)":/;

/** The end of `"input_tokens":`. A search is as quick as its first byte is rare. */
export const MARKER = Buffer.from('kens":');
const USAGE_KEY = '"usage":';
const BEFORE_MARKER = `${USAGE_KEY}{"input_to`;
const ROW_OPENING = Buffer.from('{"parentUuid"');
const HEAD_BYTES = 640;

/** A row that repeats the one before it, as each block of a reply does. */
export const REPEAT = Symbol('repeat');

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export class Skimmer {
  #lastId = '';
  #lastUsage = '';

  /** The fields of an assistant row that its charge needs, or undefined if it must be parsed. */
  skim(line: Buffer, markerAt: number): Row | typeof REPEAT | undefined {
    // What the model said lies between the two ends, and is never decoded.
    const end = line.toString('latin1', markerAt - BEFORE_MARKER.length);
    const usage = end.startsWith(BEFORE_MARKER) && matchAt(OBJECT, end, USAGE_KEY.length)?.[0];
    const head = usage && matchAt(HEAD, line.toString('latin1', 0, HEAD_BYTES), 0);
    if (!usage || !head) return undefined;
    const tail = end.slice(USAGE_KEY.length + usage.length);
    const [opening, modelBefore, id = '', modelAfter] = head;
    if (id === this.#lastId && usage === this.#lastUsage) return REPEAT;

    // A torn row may run into the next one.
    if (UNUSUAL.test(tail) || line.includes(ROW_OPENING, 1)) return undefined;
    const timestamp = TIME.exec(tail)?.[1];
    const sessionId = (SESSION.exec(opening) ?? SESSION.exec(tail))?.[1];
    const model = modelBefore ?? modelAfter;
    if (!timestamp || !sessionId || !model || !tail.trimEnd().endsWith('}')) return undefined;
    const message = { id, model, usage: JSON.parse(usage) };
    const row: Row = { type: 'assistant', timestamp, sessionId, message };
    if (opening.includes('"isSidechain":true')) {
      row.isSidechain = true;
      row.agentId = AGENT.exec(opening + tail)?.[1];
      row.attributionAgent = AGENT_KIND.exec(tail)?.[1];
    }
    this.#lastId = id;
    this.#lastUsage = usage;
    return row;
  }
}
