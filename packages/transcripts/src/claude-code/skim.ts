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
const MARKS_OF_A_FORK = /"(?:requestSessionId|forkedFrom)"/;

export const USAGE_MARKER = 'usage":';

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
  skim(line: string, markerAt: number): Row | typeof REPEAT | undefined {
    const head = matchAt(HEAD, line, 0);
    const usageAt = markerAt + USAGE_MARKER.length;
    const usage = head && matchAt(OBJECT, line, usageAt)?.[0];
    if (!usage) return undefined;
    const tail = line.slice(usageAt + usage.length);
    // The first usage may be a tool's input, and a torn row may run into the next one.
    if (tail.includes(USAGE_MARKER) || line.includes('{"parentUuid"', 1)) return undefined;
    const [opening, modelBefore, id = '', modelAfter] = head;
    if (id === this.#lastId && usage === this.#lastUsage) return REPEAT;

    const timestamp = TIME.exec(tail)?.[1];
    const sessionId = (SESSION.exec(opening) ?? SESSION.exec(tail))?.[1];
    const model = modelBefore ?? modelAfter;
    if (!timestamp || !sessionId || !model || MARKS_OF_A_FORK.test(tail)) return undefined;
    if (!tail.trimEnd().endsWith('}') || tail.includes('"isSidechain"')) return undefined;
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
