import { type Code, literalOf } from '../code.ts';
import { pythonClasses } from '../python-classes.ts';
import type { Column, Index, Table } from '../types.ts';

type Reader = (code: Code) => Table[];

const namesIn = (list = ''): string[] => list.replace(/\([^)]*\)/g, '').match(/\w+/g) ?? [];

function tableAt(
  code: Code,
  at: number,
  source: Table['source'],
  name: string,
  columns: Column[],
  indexes: Index[] = [],
): Table {
  return { file: code.file, line: code.lineAt(at), name, source, columns, indexes };
}

/** Models and fields go by their names in the database, where `@map` gives one. */
export const prisma: Reader = (code) => {
  const text = code.text.replace(/"[^"\n]*"|\/\/.*/g, (one) =>
    one.startsWith('"') ? one : ' '.repeat(one.length),
  );
  const models = [...text.matchAll(/^[ \t]*model\s+(\w+)\s*\{([\s\S]*?)^[ \t]*\}/gm)].map(
    ({ 1: name = '', 2: body = '', index }) => {
      const fields = [...body.matchAll(/^[ \t]*(\w+)[ \t]+(\w+(?:\[\])?)(\??)(.*)/gm)];
      const mapped = (marks: string | undefined) =>
        /(?<!@)@map\((?:name: *)?"([^"]+)/.exec(marks ?? '')?.[1];
      const columnOf = (field: string) =>
        mapped(fields.find((one) => one[1] === field)?.[4]) ?? field;
      return {
        name,
        body,
        index,
        fields,
        columnOf,
        table: /@@map\((?:name: *)?"([^"]+)/.exec(body)?.[1] ?? name,
      };
    },
  );
  return models.map(({ body, index, fields, columnOf, table }) => {
    const primary = namesIn(/@@id\([^[]*\[([^\]]*)/.exec(body)?.[1]);
    const references = new Map<string, string>();
    const columns: [string, Column][] = [];
    for (const [, name = '', type = '', optional, marks = ''] of fields) {
      const target = models.find((one) => one.name === type.replace('[]', ''));
      const listed = (key: string) =>
        namesIn(new RegExp(`${key}:\\s*\\[([^\\]]*)`).exec(marks)?.[1]);
      for (const [at, own] of target ? listed('fields').entries() : [])
        references.set(own, `${target?.table}.${target?.columnOf(listed('references')[at] ?? '')}`);
      const isPrimary = /@id\b/.test(marks) || primary.includes(name);
      if (!target)
        columns.push([
          name,
          {
            name: columnOf(name),
            type,
            isPrimary,
            isRequired: !optional,
            isUnique: /@unique\b/.test(marks),
          },
        ]);
    }
    const indexes = [...body.matchAll(/@@(index|unique)\([^[]*\[([^\]]*)/g)].map(
      ([, kind, list]) => ({
        columns: namesIn(list).map(columnOf),
        isUnique: kind === 'unique',
      }),
    );
    const linked = columns.map(([field, column]) => ({
      ...column,
      references: references.get(field),
    }));
    return tableAt(code, index, 'prisma', table, linked, indexes);
  });
};

export const rails: Reader = (code) => {
  const keys = [...code.text.matchAll(/add_foreign_key "(\w+)", "(\w+)"(?:.*column: "(\w+)")?/g)];
  const blocks = code.text.matchAll(/^[ \t]*create_table "([\w.]+)"(.*)([\s\S]*?)^[ \t]*end\b/gm);
  return Array.from(blocks, ({ 1: name = '', 2: options = '', 3: body = '', index }) => {
    const referenceOf = (column: string) =>
      keys.find(
        ([, from, to = '', own]) =>
          from === name && (own ?? `${to.replace(/ies$/, 'y').replace(/s$/, '')}_id`) === column,
      )?.[2];
    const id = {
      name: 'id',
      type: /\bid: :(\w+)/.exec(options)?.[1] ?? 'bigint',
      isPrimary: true,
      isRequired: true,
    };
    const columns = [...body.matchAll(/\bt\.(?!index|check_)(\w+) "(\w+)"(.*)/g)].map(
      ([, type = '', column = '', rest = '']) => ({
        name: column,
        type,
        isRequired: rest.includes('null: false'),
        references: referenceOf(column),
      }),
    );
    const indexes = [...body.matchAll(/\bt\.index \[([^\]]*)\](.*)/g)].map(
      ([, list, rest = '']) => ({
        columns: namesIn(list),
        isUnique: rest.includes('unique: true'),
      }),
    );
    return tableAt(
      code,
      index,
      'rails',
      name,
      /\bid: false|primary_key:/.test(options) ? columns : [id, ...columns],
      indexes,
    );
  });
};

const DRIZZLE = /(?:\b(\w+)\s*=\s*)?\b(?:pg|mysql|sqlite)Table\(\s*["'`](\w+)["'`]\s*,\s*\{/g;

export const drizzle: Reader = (code) => {
  const tables = code.text.includes('drizzle-orm') ? code.matches(DRIZZLE) : [];
  return tables.map((table) => {
    const columns = code.argumentsOf(table).flatMap((entry): Column[] => {
      const [, key, type = '', name] =
        /^(\w+)\s*:\s*(?:\w+\.)?(\w+)\(\s*(?:["'](\w+))?/.exec(entry) ?? [];
      const [, target, column] = /\.references\([^>]*>\s*(\w+)\.(\w+)/.exec(entry) ?? [];
      const isPrimary = entry.includes('.primaryKey(');
      const references =
        target && `${tables.find((one) => one[1] === target)?.[2] ?? target}.${column}`;
      return key
        ? [
            {
              name: name ?? key,
              type,
              isPrimary,
              isRequired: isPrimary || entry.includes('.notNull('),
              isUnique: entry.includes('.unique('),
              references,
            },
          ]
        : [];
    });
    return tableAt(code, table.index, 'drizzle', table[2] as string, columns);
  });
};

const FIELD = /^[ \t]+(\w+)(?:\s*:\s*Mapped\[(.*)\](?=\s*(?:=|$)))?(?:\s*=\s*(?:\w+\.)*(\w+)\()?/gm;

function pythonColumn(
  name: string,
  hint: string | undefined,
  maker: string,
  items: string[],
): Column | undefined {
  const has = (option: string) => items.some((item) => item.replaceAll(' ', '') === option);
  const [isPrimary, isUnique] = [has('primary_key=True'), has('unique=True')];
  if (/Field$|^ForeignKey$/.test(maker) && maker !== 'Field' && maker !== 'ManyToManyField') {
    const target = /^(?:ForeignKey|OneToOneField)$/.test(maker)
      ? items[0]?.replace(/^to=|["']/g, '')
      : undefined;
    return {
      name: target ? `${name}_id` : name,
      type: maker.replace(/Field$/, ''),
      isPrimary,
      isRequired: !has('null=True'),
      isUnique,
      references: target,
    };
  }
  if (!/^(?:Column|mapped_column)$/.test(maker) && !(hint && !maker)) return undefined;
  const stated = items.find((item) => /^[\w.]+(?:\(|$)/.test(item) && !item.includes('ForeignKey'));
  const isOptional = hint === undefined || /Optional|None/.test(hint) || has('nullable=True');
  return {
    name: literalOf(items[0]) ?? name,
    type:
      stated?.replace(/^(?:\w+\.)+/, '').replace(/\(\s*\D.*/s, '') ??
      hint?.replace(/^Optional\[(.*)\]$|\s*\|\s*None/, '$1') ??
      '',
    isPrimary,
    isRequired: isPrimary || has('nullable=False') || !isOptional,
    isUnique,
    references: /ForeignKey\(\s*["']([\w.]+)/.exec(items.join())?.[1],
  };
}

/** Django's and SQLAlchemy's. Columns that a class inherits are not followed. */
export const pythonModels: Reader = (code) => {
  const classes = /sqlalchemy|django\.\S*db|db\.Model/.test(code.text) ? pythonClasses(code) : [];
  return classes.flatMap(({ name, bases, at, body: { start, end }, indent }) => {
    const [masked, body] = [code.masked.slice(start, end), code.text.slice(start, end)];
    const columns = [...masked.matchAll(FIELD)].flatMap((match) => {
      const [head, field = '', hint, maker = ''] = match;
      const items = maker ? code.listAt(start + match.index + head.length - 1) : [];
      return head.startsWith(indent + field) ? (pythonColumn(field, hint, maker, items) ?? []) : [];
    });
    const source = /\b(?:Column|mapped_column)\(|Mapped\[/.test(masked) ? 'sqlalchemy' : 'django';
    const isTable = source === 'sqlalchemy' || /\bmodels\./.test(bases + masked);
    const isAbstract = /\b(?:abstract|__abstract__)\s*=\s*True/.test(masked);
    const table = /(?:__tablename__|db_table)\s*=\s*["'](\w+)/.exec(body)?.[1] ?? name;
    return columns.length > 0 && isTable && !isAbstract
      ? tableAt(code, at, source, table, columns)
      : [];
  });
};
