import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

/** A whole number with this many digits may not fit a double. */
const LONG_NUMBER = /[:,[\s]-?\d{16}|^-?\d{16}/;

export const exactly = (whole: bigint): number | bigint =>
  Number.isSafeInteger(Number(whole)) ? Number(whole) : whole;

function valueOfNode(node: Node, text: string): unknown {
  const inner = node.children ?? [];
  if (node.type === 'array') return inner.map((child) => valueOfNode(child, text));
  if (node.type === 'object')
    return Object.fromEntries(
      inner.map(({ children: [key, value] = [] }) => [
        key?.value,
        value && valueOfNode(value, text),
      ]),
    );
  const written = text.slice(node.offset, node.offset + node.length);
  return node.type === 'number' && /^-?\d+$/.test(written) ? exactly(BigInt(written)) : node.value;
}

export class JsonError extends Error {
  constructor(
    readonly line: number,
    readonly fault: string,
  ) {
    super(`line ${line}: ${fault}`);
  }
}

/** JSON, with comments and trailing commas. A long id keeps its digits, as a bigint. */
export function parseJson(text: string): unknown {
  try {
    if (!LONG_NUMBER.test(text)) return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (tree && !first) return valueOfNode(tree, text);
  const offset = first?.offset ?? 0;
  const fault = first
    ? printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase()
    : 'no value';
  const near = JSON.stringify(text.slice(offset, offset + 24).split(/\r?\n/, 1)[0]);
  throw new JsonError(text.slice(0, offset).split('\n').length, `${fault} at ${near}`);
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
