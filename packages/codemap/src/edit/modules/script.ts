import { posix } from 'node:path';
import { escapeRegExp } from '@tf/text';
import type { DraftFile } from '../draft-file.ts';
import { mask, namesIn } from '../mask.ts';
import type { Dialect, Link, Move } from './dialect.ts';
import { addStatement, aliased, extendList, fileImports } from './statements.ts';

const EXTENSION = /\.[cm]?[jt]sx?$/;
const ROOT_ALIAS = /^[@~]\//;

const isRelative = (specifier: string): boolean => /^\.\.?(?:\/|$)/.test(specifier);

function relativeTo(from: DraftFile, path: string): string {
  const specifier = posix.relative(posix.dirname(`/root/${from.file}`), posix.join('/root', path));
  return isRelative(specifier) ? specifier : `./${specifier}`;
}

/** A file's path with the kind of ending that another specifier has. */
function endedLike({ file }: DraftFile, like: string): string {
  if (!EXTENSION.test(like)) return file.replace(EXTENSION, '').replace(/\/index$/, '');
  return /\.[cm]?tsx?$/.test(like) ? file : file.replace(/\.([cm]?)tsx?$/, '.$1js');
}

function print({ specifier, name, isReexport }: Link, like: DraftFile): string {
  const [first] = fileImports(like);
  const sample = first ? like.slice(first.span) : like.text;
  const quote = /['"]/.exec(mask(sample, like.language).includes('"') ? sample : "'")?.[0] ?? "'";
  const from = `from ${quote}${specifier}${quote}${/;\s*$/m.test(sample) ? ';' : ''}`;
  const keyword = `${isReexport ? 'export' : 'import'}${name?.isType ? ' type' : ''}`;
  if (name?.name === '*') return `${keyword} * as ${name.local} ${from}`;
  if (name?.name === 'default' && !isReexport) return `${keyword} ${name.local} ${from}`;
  return `${keyword} ${name ? `{ ${aliased(name)} }` : '*'} ${from}`;
}

const assigns = (code: string, name: string): boolean =>
  new RegExp(
    `(?<![\\w$.]|(?:let|var|const)\\s+)${escapeRegExp(name)}\\s*(?:(?:[-+*/%&|^]|\\?\\?|&&|\\|\\|)?=(?![=>])|\\+\\+|--)|(?:\\+\\+|--)${escapeRegExp(name)}\\b`,
  ).test(code);

/** An imported variable cannot be assigned to. */
function partedVariable({ source, symbols, code }: Move): string | undefined {
  const moved = mask(code, source.language);
  const rest = symbols.reduce(
    (text, { spans }) => text.replace(source.slice(spans.full), ''),
    source.text,
  );
  const used = namesIn(code, source.language);
  return source.parsed.symbols.find((one) => {
    if (one.depth > 0 || !/^(?:export\s+)?(?:let|var)\b/.test(one.signature)) return false;
    return symbols.includes(one)
      ? assigns(mask(rest, source.language), one.name)
      : used.has(one.name) && assigns(moved, one.name);
  })?.name;
}

export const script: Dialect = {
  extensions: EXTENSION,

  objection(move) {
    const { source, target, symbols, code } = move;
    const isCommonJs = ({ text, language }: DraftFile) =>
      /^\s*(?:module\.exports|exports\.\w+\s*=|(?:const|let|var)\b.*=\s*require\()/m.test(
        mask(text, language),
      ) && !/^(?:import|export)\b/m.test(text);
    if (isCommonJs(source) || isCommonJs(target))
      return 'only ES modules are rewritten, not CommonJS';
    if (symbols.some(({ spans }) => /^export\s+default\b/.test(source.slice(spans.declaration))))
      return "it is its file's default export";
    const used = namesIn(code, source.language);
    const required = [
      ...source.text.matchAll(/^(?:const|let|var)\b([^=]*)=\s*(?:require|await import)\(/gm),
    ]
      .flatMap(([, names = '']) => names.match(/[\w$]+/g) ?? [])
      .find((name) => used.has(name));
    if (required) return `${required} comes from require()`;
    const isElsewhere = posix.dirname(source.file) !== posix.dirname(target.file);
    if (isElsewhere && /\bimport\.meta\.(?:url|dirname|resolve|glob)\b|\b__dirname\b/.test(code))
      return "it works from its file's own folder";
    const variable = partedVariable(move);
    return variable && `${variable} would be assigned to from another file`;
  },

  rebase: (specifier, { source, target }) =>
    isRelative(specifier)
      ? relativeTo(target, posix.join(posix.dirname(source.file), specifier))
      : specifier,

  add(link, file, like) {
    const { name, specifier, isReexport = false } = link;
    const opening = new RegExp(
      `^${isReexport ? 'export' : 'import'} ${name?.isType ? 'type ' : ''}\\{\\s*\\w[^}]*\\}[^{}]*$`,
    );
    const list = fileImports(file).find(
      (one) => one.specifier === specifier && opening.test(file.slice(one.span)),
    );
    return list && name && !['*', 'default'].includes(name.name)
      ? extendList(file, list, aliased(name))
      : addStatement(file, print(link, fileImports(file).length > 0 ? file : like));
  },

  linking: {
    specifier(from, to, { source, target }) {
      const specifiers = [from, source, target]
        .flatMap(fileImports)
        .map(({ specifier }) => specifier);
      const like = specifiers.find(
        (one) => isRelative(one) && /\.[cm]?[jt]sx?$|\/[^./]+$/.test(one),
      );
      // With nothing to go by, `.js` is the one ending that every resolver takes.
      return relativeTo(from, endedLike(to, like ?? '.js'));
    },
    redirect(specifier, importer, { source, target }) {
      const path = endedLike(target, specifier);
      if (isRelative(specifier)) return relativeTo(importer, path);
      const [sourcePath, tail] = [endedLike(source, specifier), specifier.slice(2)];
      if (!ROOT_ALIAS.test(specifier) || !`/${sourcePath}`.endsWith(`/${tail}`)) return undefined;
      const root = sourcePath.slice(0, -tail.length);
      return path.startsWith(root) ? specifier.slice(0, 2) + path.slice(root.length) : undefined;
    },
    print,
    exportWord: 'export ',
    allowsCycles: true,
    reexports: 'apart',
  },
};
