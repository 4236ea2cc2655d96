/** A value as it was written. `JSON.parse` would round big numbers, and reorder or merge keys. */
export type Json = string | Json[] | JsonObject;
export interface JsonObject {
  /** With their quotes. */
  keys: string[];
  values: Json[];
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^\s"{}[\],:]+/g;
const MAX_DEPTH = 100;

export const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === 'object' && !Array.isArray(value);

/** Undefined if the text is not JSON, or is nested too deeply to lay out. */
export function parseJson(text: string): Json | undefined {
  try {
    JSON.parse(text);
  } catch {
    return undefined;
  }
  const root: Json[] = [];
  const open: (Json[] | JsonObject)[] = [];
  for (const token of text.match(TOKEN) ?? []) {
    if (token === '}' || token === ']') {
      open.pop();
      continue;
    }
    const parent = open.at(-1) ?? root;
    const value = token === '{' ? { keys: [], values: [] } : token === '[' ? [] : token;
    if (Array.isArray(parent)) parent.push(value);
    else if (parent.keys.length === parent.values.length) parent.keys.push(token);
    else parent.values.push(value);
    if (typeof value !== 'string' && open.push(value) > MAX_DEPTH) return undefined;
  }
  return root[0];
}
