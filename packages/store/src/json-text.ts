import { behindBom, withoutBom } from '@tf/text';
import {
  applyEdits,
  type FormattingOptions,
  modify,
  type ParseError,
  parse,
  printParseErrorCode,
} from 'jsonc-parser';

export type JsonObject = Record<string, unknown>;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value that a path of keys leads to, if any. */
export const valueAt = (root: unknown, path: readonly string[]): unknown =>
  path.reduce((value, key) => (isJsonObject(value) ? value[key] : undefined), root);

/** Parses a settings file as people save them: with a BOM, with comments, or empty. */
export function parseSettings(text: string, file: string, allowTrailingComma = false): JsonObject {
  // Writing such text back would replace the bytes that could not be read.
  if (/[\0\uFFFD]/.test(text)) throw new Error(`${file} is not UTF-8. Save it as UTF-8.`);
  const source = withoutBom(text);
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(source, errors, { allowEmptyContent: true, allowTrailingComma }) ?? {};
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new Error(`${file} is not valid JSON (its brackets nest too deeply).`, { cause });
  }
  const [first] = errors;
  if (first) {
    const line = source.slice(0, first.offset).split('\n').length;
    const cause = printParseErrorCode(first.error);
    throw new Error(`${file}:${line} is not valid JSON (${cause}). Fix it and try again.`);
  }
  if (!isJsonObject(value)) throw new Error(`${file} must hold a JSON object.`);
  return value;
}

function styleOf(source: string): FormattingOptions {
  const indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  ';
  return {
    insertSpaces: !indent.includes('\t'),
    tabSize: indent.length,
    eol: source.includes('\r\n') ? '\r\n' : '\n',
  };
}

/** Sets one key, or removes it when `value` is undefined, and keeps the file's comments and style. */
export function editSettings(
  text: string,
  path: readonly (string | number)[],
  value: unknown,
): string {
  return behindBom(text, (body) => {
    const source = body.trim() ? body : '{}\n';
    const edits = modify(source, [...path], value, { formattingOptions: styleOf(source) });
    return applyEdits(source, edits);
  });
}
