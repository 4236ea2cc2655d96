import { printParseErrorCode, visit as visitJson } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';
import { isScalar, parseAllDocuments, visit as visitYaml } from 'yaml';
import { remember } from '../../collections.ts';
import type { Code } from '../code.ts';
import { dotenvEntries } from '../env/dotenv.ts';
import { isDotenv } from '../files.ts';

export interface Setting {
  /** Dotted, from the top of the file. */
  key: string;
  line: number;
  value: unknown;
  /** The line of the same key in the same table, which this one overrides. */
  repeats?: number;
}

/** Parsers quote the text near a fault, which may be a secret. So a fault has only its kind. */
export interface Parsed {
  settings: Setting[];
  fault?: { line: number; kind: string };
}

const spaced = (code: string) =>
  code
    .replace(/(?<=[a-z])[A-Z]/g, ' $&')
    .replaceAll('_', ' ')
    .toLowerCase();

/** Parsers know the mark itself, but not what stands in for it. */
const withBom = ({ hasBom, text }: Code) => (hasBom ? `\uFEFF${text.slice(1)}` : text);

/** Notes a key in its table, and gives the line on which the table had it before. */
function repeatOf(table: Map<string, number> | undefined, key: string, line: number) {
  const before = table?.get(key);
  table?.set(key, line);
  return before;
}

function json(code: Code): Parsed {
  const parsed: Parsed = { settings: [] };
  const tables: Map<string, number>[] = [];
  visitJson(
    code.text,
    {
      onObjectBegin: () => void tables.push(new Map()),
      onObjectEnd: () => void tables.pop(),
      onObjectProperty(name, offset, _, __, ___, path) {
        const line = code.lineAt(offset);
        // `"//"` is how JSON that allows no comments gets them.
        const repeats = /^(?:\/\/|_?comment)/.test(name)
          ? undefined
          : repeatOf(tables.at(-1), name, line);
        parsed.settings.push({
          key: [...path(), name].join('.'),
          line,
          value: undefined,
          repeats,
        });
      },
      onLiteralValue(value, _, __, ___, ____, path) {
        const last = parsed.settings.at(-1);
        if (last?.key === path().join('.')) last.value = value;
      },
      onError(error, offset) {
        parsed.fault ??= { line: code.lineAt(offset), kind: spaced(printParseErrorCode(error)) };
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return parsed;
}

function yaml(code: Code): Parsed {
  const parsed: Parsed = { settings: [] };
  // A template is YAML only once it has been filled in.
  if (/(?<!\$)\{\{|\{%|<%/.test(code.text)) return parsed;
  for (const document of parseAllDocuments(withBom(code), {
    uniqueKeys: false,
    prettyErrors: false,
  })) {
    const [error] = document.errors;
    if (error) parsed.fault ??= { line: code.lineAt(error.pos[0]), kind: spaced(error.code) };
    const tables = new Map<unknown, Map<string, number>>();
    const nameOf = (node: unknown) => (isScalar(node) ? [String(node.value)] : []);
    visitYaml(document, {
      Pair(_, { key, value }, path) {
        if (!isScalar(key) || key.source === '<<') return;
        const line = code.lineAt(key.range?.[0] ?? 0);
        const table = remember(tables, path.at(-1), () => new Map<string, number>());
        parsed.settings.push({
          key: [...path.flatMap((one) => ('key' in one ? nameOf(one.key) : [])), key.value].join(
            '.',
          ),
          line,
          value: isScalar(value) ? value.value : undefined,
          repeats: repeatOf(table, String(key.value), line),
        });
      },
    });
  }
  return parsed;
}

function toml(code: Code): Parsed {
  const flatten = (table: object, prefix: string): Setting[] =>
    Object.entries(table).flatMap(([name, value]) =>
      typeof value === 'object' && !Array.isArray(value)
        ? flatten(value, `${prefix}${name}.`)
        : { key: prefix + name, line: code.lineAt(Math.max(0, code.text.indexOf(name))), value },
    );
  try {
    return { settings: flatten(parseToml(code.text.slice(Number(code.hasBom))), '') };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const kind = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '') ?? '';
    return { settings: [], fault: { line: error.line, kind } };
  }
}

function dotenv(code: Code): Parsed {
  const table = new Map<string, number>();
  const settings = dotenvEntries(code)
    .filter(({ isCommented }) => !isCommented)
    .map(({ name, line, value }) => ({
      key: name,
      line,
      value,
      repeats: repeatOf(table, name, line),
    }));
  return { settings };
}

function ini(code: Code): Parsed {
  const table = new Map<string, number>();
  const settings: Setting[] = [];
  let section = '';
  for (const { 1: header, 2: name, 3: value, index } of code.text.matchAll(
    /^(?:\[([^\]\n]+)\]|(\w[\w.-]*)[ \t]*[=:][ \t]*(.*))/gm,
  )) {
    if (header) section = `${header}.`;
    if (!name) continue;
    const [key, line] = [section + name, code.lineAt(index)];
    settings.push({ key, line, value: value?.trim(), repeats: repeatOf(table, key, line) });
  }
  return { settings };
}

const BY_EXTENSION = new Map(
  Object.entries({ json, jsonc: json, yaml, yml: yaml, toml, ini, properties: ini }),
);

export const parserOf = (file: string): ((code: Code) => Parsed) | undefined =>
  isDotenv(file) ? dotenv : BY_EXTENSION.get(file.slice(file.lastIndexOf('.') + 1).toLowerCase());
