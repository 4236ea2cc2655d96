import * as z from 'zod/mini';
import { about } from '../fields.ts';
import { exactly, isRecord, parseJson, parseJsonLines } from './json.ts';

/** Dates become text, and whole numbers that fit become numbers. */
function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return exactly(value);
  if (value instanceof Date) return value.toISOString().replace('.000', '');
  if (Array.isArray(value)) return value.map(plain);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, plain(one)]));
}

async function parseYaml(text: string): Promise<unknown> {
  const { parseAllDocuments } = await import('../heavy/yaml.ts');
  const options = { merge: true, intAsBigInt: true, logLevel: 'error' } as const;
  const values = parseAllDocuments(text, options).map((document) => {
    const [error] = document.errors;
    if (error) throw error;
    return plain(document.toJS({ maxAliasCount: 10_000 }));
  });
  const filled = values.filter((value) => value !== null);
  return filled.length > 1 ? filled : (filled[0] ?? null);
}

const PARSERS = {
  json: (text: string) => (isLineByLine(text) ? parseJsonLines(text) : parseJson(text)),
  jsonl: (text: string) => (/^\s*\[\s*\n/.test(text) ? parseJson(text) : parseJsonLines(text)),
  yaml: parseYaml,
  toml: async (text: string) =>
    plain((await import('smol-toml')).parse(text, { integersAsBigInt: 'asNeeded' })),
};

export type Format = keyof typeof PARSERS;

const NAMES: Record<Format, RegExp> = {
  json: /\.(?:json[c5]?|geojson|har|ipynb)$/i,
  jsonl: /\.(?:jsonl|ndjson)$/i,
  yaml: /\.ya?ml$/i,
  toml: /\.toml$|(?:^|[/\\])(?:Cargo|uv|poetry)\.lock$/i,
};

export const formatField = about(
  'json, jsonl, yaml or toml (default: by its name, or else JSON)',
  z.optional(z.enum(['json', 'jsonl', 'yaml', 'toml'])),
);

/** Many tools write one value a line into a file that they call `.json`. */
const isLineByLine = (text: string): boolean =>
  /^\s*[{[].*[}\]][ \t]*\r?\n\s*[{[]/.test(text) && !/^\s*\[\s*[{[].*,\s*\n/.test(text);

export const formatOf = (name: string): Format | undefined =>
  (Object.keys(NAMES) as Format[]).find((format) => NAMES[format].test(name));

/** JSONL, and YAML with several documents, give a list. */
export async function parseDocument(text: string, name: string, given?: Format): Promise<unknown> {
  const format = given ?? formatOf(name);
  if (text.trim() === '') throw new Error(`${name} is empty.`);
  if (/^\s*```/.test(text))
    throw new Error(`${name} is in a Markdown fence. Remove its \`\`\` lines.`);
  try {
    return await PARSERS[format ?? 'json'](text.replace(/\r\n?/g, '\n'));
  } catch (cause) {
    const { message, line } = cause as Error & { line?: number };
    const [fault = ''] = message.split('\n');
    const place = line && !/\bline \d/.test(fault) ? `line ${line}: ` : '';
    const guess = format ? '' : ' If it is YAML or TOML, say so with --format.';
    const hint = text.includes('\u00a0')
      ? ' It holds a no-break space, which does not count as a space.'
      : guess;
    const kind = (format ?? 'json').toUpperCase();
    throw new Error(`${name} is not valid ${kind}: ${place}${fault.replace(/[:.]$/, '')}.${hint}`, {
      cause,
    });
  }
}
