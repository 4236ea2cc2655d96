import { existsSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import type { Import } from '../../types.ts';
import type { DraftFile } from '../draft-file.ts';
import { insertion, removal, type Splice } from '../layout.ts';
import { mask } from '../mask.ts';
import type { Dialect, Link } from './dialect.ts';
import {
  addStatement,
  addToHeader,
  aliased,
  extendList,
  fileImports,
  isAlone,
} from './statements.ts';

const modulePath = ({ file }: DraftFile): string =>
  file.replace(/(?:^|\/)__init__\.pyi?$|\.pyi?$/, '');

function relativeTo(from: DraftFile, path: string): string {
  const parts = posix
    .relative(posix.dirname(`/root/${from.file}`), posix.join('/root', path))
    .split('/');
  const names = parts.filter((part) => part !== '..' && part !== '');
  return '.'.repeat(1 + parts.filter((part) => part === '..').length) + names.join('.');
}

/** The folder that absolute imports start from: the first above a file that is not a package. */
function importRoot({ file, path }: DraftFile): string {
  let [folder, root] = [dirname(path), posix.dirname(file)];
  while (root !== '.' && existsSync(join(folder, '__init__.py')) && basename(folder) !== '')
    [folder, root] = [dirname(folder), posix.dirname(root)];
  return root === '.' ? '' : `${root}/`;
}

const absoluteFrom = (root: string, file: DraftFile): string | undefined =>
  file.file.startsWith(root) ? modulePath(file).slice(root.length).replaceAll('/', '.') : undefined;

function print({ specifier, name }: Link): string {
  if (name?.name !== '*') return `from ${specifier} import ${name ? aliased(name) : '*'}`;
  const isPlain = [specifier, specifier.split('.')[0]].includes(name.local);
  return `import ${specifier}${isPlain ? '' : ` as ${name.local}`}`;
}

const TYPE_CHECKING = /^if (?:\w+\.)?TYPE_CHECKING:.*(?:\s*\n[ \t]+\S.*)*/m;

export function isUnderTypeChecking({ text }: DraftFile, { span }: Import): boolean {
  const block = TYPE_CHECKING.exec(text);
  return block !== null && span.start > block.index && span.start < block.index + block[0].length;
}

function addForTypes(link: Link, file: DraftFile): Splice {
  const block = TYPE_CHECKING.exec(file.text);
  if (!block) {
    const isBound = /\bTYPE_CHECKING\b/.test(file.text);
    const guard = `${isBound ? '' : 'from typing import TYPE_CHECKING\n'}\nif TYPE_CHECKING:`;
    return addStatement(file, `${guard}\n    ${print(link)}`);
  }
  const indent = /\n([ \t]+)/.exec(block[0])?.[1];
  return insertion(block.index + block[0].length, `\n${indent}${print(link)}`);
}

export const python: Dialect = {
  extensions: /\.pyi?$/,

  objection({ code, source, target }) {
    const masked = mask(code, 'python');
    if (/^\s*global\s/m.test(masked)) return "it assigns to its module's globals";
    const isElsewhere = posix.dirname(source.file) !== posix.dirname(target.file);
    return isElsewhere && /\b__file__\b/.test(masked)
      ? "it works from its file's own folder"
      : undefined;
  },

  rebase(specifier, { source, target }) {
    const [dots = ''] = /^\.*/.exec(specifier) ?? [];
    if (dots === '') return specifier;
    const rest = specifier.slice(dots.length).replaceAll('.', '/');
    return relativeTo(
      target,
      posix.join(posix.dirname(source.file), '../'.repeat(dots.length - 1), rest),
    );
  },

  add(link, file) {
    const { name, specifier } = link;
    const imports = fileImports(file);
    if (name?.isType) return addForTypes(link, file);
    const list = imports.find(
      (one) =>
        one.specifier === specifier &&
        !one.isWildcard &&
        /(?:^|\n)from $/.test(file.text.slice(Math.max(0, one.span.start - 1), one.span.start + 5)),
    );
    return list && name && name.name !== '*'
      ? extendList(file, list, aliased(name))
      : addStatement(file, print(link));
  },

  drop(statement, file) {
    const block = TYPE_CHECKING.exec(file.text);
    if (!block || !isUnderTypeChecking(file, statement) || !isAlone(file, statement))
      return undefined;
    const body = mask(block[0], 'python').replace(/.*/, '').trim();
    const isLast = body === mask(file.slice(statement.span), 'python');
    return isLast
      ? removal(file.text, { start: block.index, end: block.index + block[0].length })
      : undefined;
  },

  header({ source, target }) {
    const isLazy = ({ text }: DraftFile) => /^from __future__ import.*\bannotations\b/m.test(text);
    const statement = 'from __future__ import annotations';
    return isLazy(source) && !isLazy(target) ? [addToHeader(target, statement)] : [];
  },

  linking: {
    specifier(from, to, { source }) {
      const isRelative = [from, source]
        .flatMap(fileImports)
        .some(({ specifier }) => specifier.startsWith('.'));
      const root = importRoot(source);
      // A package without `__init__.py` shows only in how its own modules are named.
      const named = fileImports(source)
        .map(({ specifier }) => `/${source.file}`.lastIndexOf(`/${specifier.split('.')[0]}/`))
        .find((at) => at !== -1);
      const start = named === undefined || named > root.length ? root : source.file.slice(0, named);
      return (isRelative ? undefined : absoluteFrom(start, to)) ?? relativeTo(from, modulePath(to));
    },
    redirect(specifier, importer, { source, target }) {
      if (specifier.startsWith('.')) return relativeTo(importer, modulePath(target));
      const [path, tail] = [modulePath(source), specifier.replaceAll('.', '/')];
      return `/${path}`.endsWith(`/${tail}`)
        ? absoluteFrom(path.slice(0, -tail.length), target)
        : undefined;
    },
    print,
    exportWord: '',
    allowsCycles: false,
    reexports: 'as-import',
  },
};
