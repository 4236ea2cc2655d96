import { type JSONVisitor, type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';

/** A whole number with this many digits may not fit a double. */
const LONG_NUMBER = /[:,[\s]-?\d{16}|^-?\d{16}/;

export const exactly = (whole: bigint): number | bigint =>
  Number.isSafeInteger(Number(whole)) ? Number(whole) : whole;

export class JsonError extends Error {
  constructor(
    readonly line: number,
    readonly fault: string,
  ) {
    super(`line ${line}: ${fault}`);
  }
}

function faultAt(text: string, code: ParseErrorCode, offset: number): JsonError {
  const fault = printParseErrorCode(code)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const near = JSON.stringify(text.slice(offset, offset + 24).split(/\r?\n/, 1)[0]);
  return new JsonError(text.slice(0, offset).split('\n').length, `${fault} at ${near}`);
}

/** It builds no syntax tree, which would take ten times the memory of the values. */
function parseLeniently(text: string): unknown {
  // What has been read of the lists and objects that are open. An object's keys and values alternate.
  const read: unknown[] = [];
  const starts: number[] = [];
  const open = () => void starts.push(read.length);
  const close = () => read.splice(starts.pop() ?? 0);
  const entriesOf = (flat: unknown[]) =>
    flat.flatMap((key, at) => (at % 2 === 0 ? [[key, flat[at + 1]]] : []));
  const visitor: JSONVisitor = {
    onArrayBegin: open,
    onArrayEnd: () => read.push(close()),
    onObjectBegin: open,
    onObjectProperty: (key) => read.push(key),
    onObjectEnd: () => read.push(Object.fromEntries(entriesOf(close()))),
    onLiteralValue(value, offset, length) {
      const written = text.slice(offset, offset + length);
      read.push(/^-?\d+$/.test(written) ? exactly(BigInt(written)) : value);
    },
    onError(code, offset) {
      throw faultAt(text, code, offset);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return read[0];
}

/** JSON, with comments and trailing commas. A long id keeps its digits, as a bigint. */
export function parseJson(text: string): unknown {
  try {
    if (!LONG_NUMBER.test(text)) return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return parseLeniently(text);
}

export function parseJsonLines(text: string): unknown[] {
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (/^\s*(?:$|#|\/\/)/.test(line)) return [];
    try {
      return [parseJson(line)];
    } catch (error) {
      throw error instanceof JsonError ? new JsonError(at + 1, error.fault) : error;
    }
  });
}

const isBeyondJson = (value: unknown): boolean =>
  typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));

/** On one line. Long whole numbers keep their digits, and YAML's `.inf` does not become null. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, one) => (isBeyondJson(one) ? `\0number:${one}` : one)).replace(
    /"\\u0000number:([-\w]+)"/g,
    '$1',
  );

/** For `--json`, whose readers would round a long number: it becomes a string. */
export const portable = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (_, one) => (isBeyondJson(one) ? String(one) : one)));

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
