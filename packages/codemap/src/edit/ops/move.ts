import { posix } from 'node:path';
import { escapeRegExp } from '@tf/text';
import type { Definition } from '../../types.ts';
import type { Draft } from '../draft.ts';
import type { DraftFile } from '../draft-file.ts';
import { insertion, isWithin, lineRest, lineStart } from '../layout.ts';
import { mask, namesIn } from '../mask.ts';
import type { Dialect, Move } from '../modules/dialect.ts';
import { go } from '../modules/go.ts';
import { importsOf } from '../modules/importers.ts';
import { isTypeOnly, type Links, Mover, refusal, topLevel } from '../modules/mover.ts';
import { python } from '../modules/python.ts';
import { rust } from '../modules/rust.ts';
import { script } from '../modules/script.ts';
import { fileImports, respecify } from '../modules/statements.ts';
import type { EditOf, Outcome } from '../types.ts';

const DIALECTS: Dialect[] = [script, python, go, rust];

/** Code outside the project may import from such a file. */
const FRONT_DOOR = /(?:^|\/)(?:index\.\w+|__init__\.py)$/;

function dialectFor(move: Move, qualifiedName: string): Dialect {
  const { source, target } = move;
  const dialect = DIALECTS.find(({ extensions }) => extensions.test(source.file));
  if (!dialect)
    throw refusal(
      move,
      'imports are rewritten only in TypeScript, JavaScript, Python, Go and Rust',
    );
  if (source === target) throw refusal(move, `it is in ${target.file} already`);
  if (!dialect.extensions.test(target.file))
    throw refusal(move, `${target.file} is not a ${posix.extname(source.file)} file`);
  if (topLevel(target).some((one) => one.qualifiedName === qualifiedName && one.kind !== 'impl'))
    throw refusal(move, `${target.file} defines that name too`);
  const isApart = (one: Definition) =>
    lineStart(source.text, one.spans.full.start) === one.spans.full.start &&
    source.sharers(one).length === 0;
  if (!move.symbols.every(isApart))
    throw refusal(move, 'it shares its statement or block with other code');
  const objection = dialect.objection(move);
  if (objection) throw refusal(move, objection);
  return dialect;
}

/**
 * Where the target first uses the name, after all that the code needs of it. An import was in
 * place from the first line, and a definition is not.
 */
function firstUser({ target, code, symbols: [symbol] }: Move): number | undefined {
  const name = symbol?.name ?? '';
  const bound = fileImports(target).filter(({ names }) =>
    names.some(({ local }) => local === name),
  );
  if (bound.length === 0) return undefined;
  const needs = namesIn(code, target.language);
  const all = topLevel(target);
  const from = Math.max(
    ...bound.map(({ span }) => span.end),
    ...all.filter((one) => needs.has(one.name)).map(({ spans }) => spans.full.end),
  );
  const masked = mask(target.text, target.language);
  const use = masked.slice(from).search(new RegExp(`(?<![\\w$.])${escapeRegExp(name)}(?![\\w$])`));
  if (use === -1) return undefined;
  const holder = all.find(({ spans }) =>
    isWithin({ start: from + use, end: from + use }, spans.full),
  );
  const statements = [
    ...masked.slice(from, from + use + 1).matchAll(/\n(?!else|elif|except|finally)(?=[\w$])/g),
  ];
  return holder?.spans.full.start ?? from + (statements.at(-1)?.index ?? 0) + 1;
}

async function paste(move: Move, dialect: Dialect): Promise<void> {
  const { source, target, code } = move;
  if (target.text.trim() === '') {
    target.eol = source.eol;
    await target.splice({
      start: 0,
      end: target.text.length,
      text: '',
    });
  }
  await target.splice(...(dialect.header?.(move) ?? []));
  const gap = target.language === 'python' ? '\n\n\n' : '\n\n';
  const [end, user] = [target.text.trimEnd().length, firstUser(move)];
  const atEnd = { start: end, end: target.text.length, text: `${end === 0 ? '' : gap}${code}\n` };
  const span = await target.splice(user === undefined ? atEnd : insertion(user, code + gap));
  const inner = target.parsed.imports.filter((one) => isWithin(one.span, span));
  await target.splice(
    ...inner.flatMap((one) => respecify(target, one, dialect.rebase(one.specifier, move))),
  );
}

async function linksFor(
  draft: Draft,
  move: Move,
  { linking }: Dialect,
): Promise<Links | undefined> {
  if (!linking) return undefined;
  const ofSource = await importsOf(draft, move.source, linking, move);
  return { linking, ofSource, ofTarget: await importsOf(draft, move.target, linking, move) };
}

/** The names that the moved code needs while its file loads, which a cycle leaves undefined. */
function neededToLoad({ source, symbols }: Move): Set<string> {
  const eager = symbols.map(({ kind, spans: { full, body } }) => {
    if (['function', 'type', 'interface'].includes(kind)) return '';
    if (kind !== 'class' || !body) return source.slice(full);
    const statics = source.slice(body).match(/\bstatic\s[^(\n]*=.*/g) ?? [];
    return [source.text.slice(full.start, body.start), ...statics].join('\n');
  });
  return namesIn(eager.join('\n'), source.language);
}

/** Returns what the caller should know of the result. */
async function relink(
  mover: Mover,
  move: Move,
  name: string,
  links: Links,
  early: Set<string>,
): Promise<string[]> {
  const { source, target } = move;
  const { linking, ofSource, ofTarget } = links;
  const helpers = await mover.shareHelpers(links);
  const users = await ofSource.filesWanting(name);
  const isImported = users.some((file) => file !== target && ofSource.inFile(file).length > 0);
  const isExported = move.symbols.some((symbol) => symbol.isExported);
  let isWanted =
    (isExported && FRONT_DOOR.test(source.file)) || (await ofSource.isWantedUnseen(name));
  for (const file of users) isWanted = (await mover.redirect(file, links)) || isWanted;
  const isLinkedBack = await mover.linkBack(links, isWanted);
  if (isLinkedBack || (isImported && isExported)) await mover.exposeMoved(links);

  const loads = (file: DraftFile, { leadsThere }: Links['ofSource']) =>
    fileImports(file).some((one) => leadsThere(file, one));
  const isCycle =
    (isLinkedBack || helpers.length > 0) && loads(source, ofTarget) && loads(target, ofSource);
  const cycle = `${source.file} and ${target.file} would import each other`;
  const isFatal =
    linking.reexports === 'apart' &&
    topLevel(source).some((one) => early.has(one.name) && !isTypeOnly(one));
  if (isCycle && (isFatal || !linking.allowsCycles))
    throw refusal(move, helpers.length > 0 ? `${cycle}. Move ${helpers.join(', ')} first` : cycle);
  return [
    ...(helpers.length > 0 ? [`it imports ${helpers.join(', ')} from ${source.file}`] : []),
    ...(isLinkedBack ? [`${source.file} still has it by import`] : []),
    ...(isCycle && linking.reexports === 'apart' ? ['the two files now import each other'] : []),
  ];
}

export async function move(draft: Draft, edit: EditOf<'move'>): Promise<Outcome> {
  const { file: source, symbol } = await draft.find(edit.symbol, true);
  const { name, qualifiedName } = symbol;
  // Overloads, and the blocks that give a type its methods, go with it.
  const symbols = topLevel(source).filter((one) => one.qualifiedName === qualifiedName);
  const code = symbols
    .map(({ spans }, at) => {
      const isJoined = symbols[at - 1]?.endLine === (symbols[at]?.firstLine ?? 0) - 1;
      const own = source.slice(spans.full) + (lineRest(source.text, spans.full) ?? '');
      return (at === 0 ? '' : isJoined ? '\n' : '\n\n') + own.trimEnd();
    })
    .join('');
  const moving: Move = { source, target: await draft.open(edit.to), symbols, code };
  if (symbols.length === 0)
    throw refusal({ ...moving, symbols: [symbol] }, 'it is not at the top level');

  const dialect = dialectFor(moving, qualifiedName);
  const links = await linksFor(draft, moving, dialect);
  const bound = fileImports(moving.target).find(({ names }) =>
    names.some(({ local }) => local === name),
  );
  if (bound && !links?.ofSource.leadsThere(moving.target, bound))
    throw refusal(moving, `${moving.target.file} imports that name from ${bound.specifier}`);

  const early = neededToLoad(moving);
  const mover = new Mover(moving, name, dialect, links);
  await mover.cut();
  await paste(moving, dialect);
  await mover.carryImports();
  const remarks = links ? await relink(mover, moving, name, links, early) : [];
  return { file: moving.target.file, qualifiedName, remarks };
}
