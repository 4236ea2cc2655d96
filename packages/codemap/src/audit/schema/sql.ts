import { type Code, closerOf, splitSpans } from '../code.ts';
import type { Column, Table } from '../types.ts';

const QUIET = /--.*|\/\*[\s\S]*?\*\/|'(?:''|[^'])*'|(\$\w*\$)[\s\S]*?\1/g;
/** Where goose, dbmate and sql-migrate start the part that undoes a migration. */
const DOWN = /^\s*--\s*(?:\+(?:goose|migrate) down|migrate:down)/im;
const PART = String.raw`(?:"[^"]+"|\x60[^\x60]+\x60|\[[^\]]+\]|[\p{L}\p{N}_$]+)`;
const NAME = String.raw`${PART}(?:\.${PART})*`;
const CONSTRAINT =
  /^(?:constraint\s+(\S+)\s+)?(primary\s+key|foreign\s+key|unique(?:\s+(?:key|index))?|(?:fulltext\s+|spatial\s+)?(?:key|index)(?!\s+(?:n?var)?char\b)|check|exclude)\b\s*(?:(?:non)?clustered\s*)?([^\s(]*)\s*\(/i;
const AFTER_TYPE =
  /\s+(?:not|null|primary|unique|default|references|constraint|check|generated|auto_?increment|identity|collate|comment|character set|codec|on update|as|after|first|using)\b.*/is;

/** Words in capitals are names, and a space is any white space. */
const sql = (pattern: string) =>
  new RegExp(`^${pattern.replaceAll(' ', '\\s+').replaceAll('NAME', `(${NAME})`)}`, 'isu');

const unquoted = (name = '') => name.replace(/["`[\]]/g, '').replace(/^(?:public|dbo|main)\./i, '');
function isNamed(name: string | undefined): (one: { name?: string }) => boolean {
  const wanted = unquoted(name).toLowerCase();
  return (one) => one.name?.toLowerCase() === wanted;
}

const partsOf = (text: string, separator = ',') =>
  splitSpans(text, { start: 0, end: text.length }, separator).map(({ start, end }) =>
    text.slice(start, end),
  );
const listAt = (text: string, open: number) => partsOf(text.slice(open + 1, closerOf(text, open)));
const columnsAt = (text: string, open: number) =>
  listAt(text, open).map((one) => unquoted(one.replace(/\s+(?:asc|desc)\b.*/is, '')));

function referenceIn(text: string): string | undefined {
  const [, table, column] =
    sql(String.raw`.*?\breferences NAME\s*(?:\(\s*NAME\s*\))?`).exec(text) ?? [];
  return table && [table, column].filter(Boolean).map(unquoted).join('.');
}

function columnOf(text: string): Column {
  const [, name, rest = ''] = sql('NAME(.*)').exec(text) ?? [];
  const isPrimary = /\bprimary\s+key\b/i.test(rest);
  return {
    name: unquoted(name),
    type: rest.replace(AFTER_TYPE, '').replace(/\s+/g, ' ').trim(),
    isPrimary,
    isRequired: isPrimary || /(?<!is\s)\bnot\s+null\b/i.test(rest),
    isUnique: /\bunique\b/i.test(rest),
    references: referenceIn(rest),
  };
}

function add(table: Table, text: string): void {
  const constraint = CONSTRAINT.exec(text);
  if (!constraint) {
    const column = columnOf(text);
    if (!/^like$/i.test(column.name) && !table.columns.some(isNamed(column.name)))
      table.columns.push(column);
    return;
  }
  const { 0: head, 1: label, 2: kind = '', 3: name } = constraint;
  const columns = columnsAt(text, head.length - 1);
  const own = columns.flatMap((one) => table.columns.filter(isNamed(one)));
  if (/^primary/i.test(kind)) for (const column of own) column.isPrimary = column.isRequired = true;
  else if (/^foreign/i.test(kind)) for (const column of own) column.references = referenceIn(text);
  else if (!/^(?:check|exclude)/i.test(kind))
    table.indexes.push({
      name: unquoted(label ?? name) || undefined,
      columns,
      isUnique: /^unique/i.test(kind),
    });
}

function change(table: Table, name: string | undefined, to: Partial<Column>): void {
  const column = table.columns.find(isNamed(name));
  if (!column) return;
  for (const index of table.indexes)
    index.columns = index.columns.map((one) => (one === column.name ? (to.name ?? one) : one));
  Object.assign(column, to);
}

function redefine(table: Table, name: string | undefined, text = ''): void {
  const { name: fresh, type, isRequired } = columnOf(text);
  change(table, name ?? fresh, { name: fresh, type, isRequired });
}

function rename(all: readonly Table[], table: Table, name: string | undefined): void {
  for (const column of all.flatMap(({ columns }) => columns)) {
    const [target, ...rest] = column.references?.split('.') ?? [];
    if (target === table.name) column.references = [unquoted(name), ...rest].join('.');
  }
  table.name = unquoted(name);
}

type Action = (table: Table, parts: (string | undefined)[], all: readonly Table[]) => void;

const dropIndex = (table: Table, name: string | undefined) => {
  table.indexes = table.indexes.filter((index) => !isNamed(name)(index));
};

/** What may follow `ALTER TABLE name`. The first that fits is taken. */
const ACTIONS: [RegExp, Action][] = [
  [sql('add (?:column )?(?:if not exists )?(.*)'), (table, [text = '']) => add(table, text)],
  [
    sql('drop (?:constraint|index|key|foreign key) (?:if exists )?NAME'),
    (table, [name]) => dropIndex(table, name),
  ],
  [
    sql('drop (?:column )?(?:if exists )?NAME'),
    (table, [name]) => {
      table.columns = table.columns.filter((column) => !isNamed(name)(column));
      table.indexes = table.indexes.filter(({ columns }) => !columns.includes(unquoted(name)));
    },
  ],
  [sql('rename (?:to|as) NAME'), (table, [name], all) => rename(all, table, name)],
  [
    sql('rename (?:column )?(?:if exists )?NAME to NAME'),
    (table, [name, to]) => change(table, name, { name: unquoted(to) }),
  ],
  [
    sql('alter (?:column )?NAME (?:set data )?type (.*)'),
    (table, [name, type = '']) => change(table, name, { type: type.replace(AFTER_TYPE, '') }),
  ],
  [
    sql('alter (?:column )?NAME (set|drop) not null'),
    (table, [name, how]) => change(table, name, { isRequired: how?.toLowerCase() === 'set' }),
  ],
  [sql('modify (?:column )?(.*)'), (table, [text]) => redefine(table, undefined, text)],
  [sql('change (?:column )?NAME (.*)'), (table, [name, text]) => redefine(table, name, text)],
];

const CREATE_TABLE = sql(
  String.raw`create (?:or replace )?(?:unlogged )?table (if not exists )?NAME\s*(?:on cluster \S+\s*)?\(`,
);
const ALTER_TABLE = sql('alter table (?:if exists )?(?:only )?NAME (.*)');
const DROP = sql('drop (table|index) (?:concurrently )?(?:if exists )?(.*)');
const RENAME_TABLE = sql('rename table NAME to NAME');
const CREATE_INDEX = sql(
  String.raw`create (unique )?(?:\w*clustered )?index (?:concurrently )?(?:if not exists )?(?:NAME )?on (?:only )?NAME\s*(?:using \w+\s*)?\(`,
);

/** The tables that a series of SQL files leaves. No statement is run, and no value is kept. */
export class SqlSchema {
  readonly tables: Table[] = [];

  apply(code: Code): void {
    const [up = ''] = code.text.split(DOWN, 1);
    const text = up
      .replace(QUIET, (quiet) => quiet.replace(/[^\n]/g, ' '))
      .replace(/^GO\b/gim, '; ');
    for (const { start, end } of splitSpans(text, { start: 0, end: text.length }, ';'))
      if (/^(?:create|alter|drop|rename)/i.test(text.slice(start, start + 6)))
        this.#run(text.slice(start, end), { file: code.file, line: code.lineAt(start) });
  }

  #find(name: string | undefined): Table | undefined {
    return this.tables.find(isNamed(name));
  }

  #drop(name: string | undefined): void {
    const at = this.tables.findIndex(isNamed(name));
    if (at !== -1) this.tables.splice(at, 1);
  }

  #run(text: string, spot: Pick<Table, 'file' | 'line'>): void {
    const created = CREATE_TABLE.exec(text);
    if (created && !(created[1] && this.#find(created[2]))) {
      const table: Table = {
        ...spot,
        name: unquoted(created[2]),
        source: 'sql',
        columns: [],
        indexes: [],
      };
      for (const part of listAt(text, created[0].length - 1)) add(table, part);
      this.#drop(table.name);
      this.tables.push(table);
    }

    const [, altered, actions = ''] =
      ALTER_TABLE.exec(text.replace(RENAME_TABLE, 'alter table $1 rename to $2')) ?? [];
    const table = altered && this.#find(altered);
    for (const action of table ? partsOf(actions) : []) {
      const [pattern, act] = ACTIONS.find(([one]) => one.test(action)) ?? [];
      act?.(table as Table, pattern?.exec(action)?.slice(1) ?? [], this.tables);
    }

    const index = CREATE_INDEX.exec(text);
    if (index)
      this.#find(index[3])?.indexes.push({
        name: unquoted(index[2]) || undefined,
        columns: columnsAt(text, index[0].length - 1),
        isUnique: index[1] !== undefined,
      });

    const [, kind, list = ''] = DROP.exec(text) ?? [];
    for (const [name] of partsOf(list).map((part) => part.split(/\s/))) {
      if (kind?.toLowerCase() === 'table') this.#drop(name);
      else for (const one of this.tables) dropIndex(one, name);
    }
  }
}
