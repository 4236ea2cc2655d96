import { BYTES_PER_TOKEN } from '../../budget.ts';
import { decode } from '../../data/decode.ts';
import { formatField, formatOf, parseDocument } from '../../data/documents.ts';
import { encodingField, fileField, readInput } from '../../data/input.ts';
import { isRecord, portable } from '../../data/json.ts';
import { Room } from '../../data/room.ts';
import { type Selected, select } from '../../data/select.ts';
import { shapeLines } from '../../data/shape.ts';
import { selectionLines } from '../../data/views.ts';
import { flag, optionalText, optionalTexts } from '../../fields.ts';
import { defineTool } from '../../tool.ts';

/** A path to one list stands for its items. */
const itemsOf = ({ values, isSingular }: Selected): unknown[] =>
  isSingular && Array.isArray(values[0]) ? values[0] : values;

function picked(selected: Selected, pick: string): Selected {
  const names = pick.split(',').map((name) => name.trim());
  const at = (item: unknown, name: string) =>
    isRecord(item) && Object.hasOwn(item, name)
      ? item[name]
      : name
          .split('.')
          .reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], item);
  const items = itemsOf(selected);
  const unknown = names.find(
    (name) => items.length > 0 && items.every((item) => at(item, name) === undefined),
  );
  if (unknown)
    throw new Error(
      `No item has "${unknown}". The first has: ${Object.keys(items[0] ?? {}).join(', ')}.`,
    );
  const values = items.map((item) =>
    Object.fromEntries(names.map((name) => [name, at(item, name) ?? null])),
  );
  return { values, isSingular: false };
}

export const tool = defineTool({
  summary: 'Query JSON, JSONL, YAML or TOML. With no path, show it or its shape.',
  input: {
    file: fileField,
    paths: optionalTexts("JSONPath, such as .a.b[0] or .items[?@.state=='open'].id"),
    pick: optionalText('keep these fields of each item, such as id,user.name'),
    keys: flag('show only the keys'),
    count: flag('show only how many'),
    shape: flag('show only the shape'),
    format: formatField,
    encoding: encodingField,
  },
  words: ['file', 'paths'],
  async run({ file, paths = [], pick, keys, count, shape, format, encoding }, context) {
    const { name, bytes } = await readInput(file, context);
    new Room().take({ name, bytes }, format ?? formatOf(name) ?? 'json');
    const document = await parseDocument(decode(bytes, name, encoding), name, format);
    const asked = paths.length > 0 ? paths : ['.'];
    const tokens = context.budget / asked.length;
    const narrowed = (all: Selected): Selected => {
      const selected = pick ? picked(all, pick) : all;
      const names = () => [
        ...new Set(itemsOf(selected).flatMap((item) => (isRecord(item) ? Object.keys(item) : []))),
      ];
      if (keys) return { values: names(), isSingular: false };
      const isRecordAlone = selected.isSingular && isRecord(selected.values[0]);
      return count
        ? { values: [(isRecordAlone ? names() : itemsOf(selected)).length], isSingular: true }
        : selected;
    };
    const results = asked.map((path) => ({ path, ...narrowed(select(document, path)) }));
    const lines = results.flatMap((one) => {
      const shown = shape
        ? shapeLines(one.isSingular ? one.values[0] : one.values, tokens * BYTES_PER_TOKEN)
        : selectionLines(one, tokens);
      if (results.length === 1) return shown;
      return shown.length === 1 ? `${one.path}: ${shown[0]}` : [`${one.path}:`, ...shown];
    });
    // Only `--json` needs the values copied.
    const data = {
      toJSON: () => portable({ results: results.map(({ path, values }) => ({ path, values })) }),
    };
    return { data, lines };
  },
});
