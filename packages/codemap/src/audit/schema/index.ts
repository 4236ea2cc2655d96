import { byText, remember } from '../../collections.ts';
import { CodeMapError } from '../../errors.ts';
import { answer } from '../../queries/answer.ts';
import { filesWithin } from '../../queries/targets.ts';
import { folderOf, type Project } from '../../store/project.ts';
import { codeOf } from '../code.ts';
import { isTestMaterial, isTooLarge } from '../files.ts';
import type { Partly, Scope, Table } from '../types.ts';
import { drizzle, prisma, pythonModels, rails } from './models.ts';
import { SqlSchema } from './sql.ts';

const READERS = [
  [/\.prisma$/, prisma],
  [/(?:^|[/_])schema\.rb$/, rails],
  [/\.[cm]?[jt]s$/, drizzle],
  [/\.py$/, pythonModels],
] as const;
const UNDOES = /(?:^|[/._-])(?:down|rollback|revert)\.sql$|(?:^|\/)U[\d._]+__/i;
const MAX_SUGGESTIONS = 8;

/** `V2` comes before `V10`. */
const sortKey = (file: string) => file.replace(/\d+/g, (digits) => digits.padStart(20, '0'));

/** The files of a folder build one schema, also where each migration has a numbered folder. */
const seriesOf = (file: string) => folderOf(file).replace(/(?:^|\/)v?\d[^/]*$/i, '');

export function audit(project: Project, options: Scope & { table?: string }): Partly<Table> {
  const files = filesWithin(project, options.path)
    .filter((file) => options.path !== undefined || !isTestMaterial(file))
    .sort((a, b) => byText(sortKey(a), sortKey(b)));
  const series = new Map<string, SqlSchema>();
  const tables: Table[] = [];
  const unread: string[] = [];
  for (const file of files) {
    const [, read] = READERS.find(([pattern]) => pattern.test(file)) ?? [];
    if (read) tables.push(...read(codeOf(project, file)));
    if (!/\.sql$/i.test(file) || UNDOES.test(file)) continue;
    if (isTooLarge(project, file)) unread.push(file);
    remember(series, seriesOf(file), () => new SqlSchema()).apply(codeOf(project, file));
  }
  for (const schema of series.values()) tables.push(...schema.tables);

  const wanted = options.table?.toLowerCase();
  const found = tables.filter(({ name }) => !wanted || name.toLowerCase() === wanted);
  if (wanted && found.length === 0) {
    const near = tables
      .map(({ name }) => name)
      .filter((name) => name.toLowerCase().includes(wanted.slice(0, 3)));
    throw new CodeMapError(
      'unknown-symbol',
      `No table is named "${options.table}".`,
      [...new Set(near)].slice(0, MAX_SUGGESTIONS),
    );
  }
  return { ...answer(project, found, options, (table) => table), unread };
}
