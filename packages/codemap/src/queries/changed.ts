import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, withLf, withoutBom } from '@tf/text';
import { byText, unique } from '../collections.ts';
import { contentsIn, filesChangedSince, treeOf } from '../files/git.ts';
import { type Content, decode, isMinified } from '../files/text.ts';
import { languageOf } from '../languages/index.ts';
import { parseText } from '../parse/parse-text.ts';
import { Nest } from '../parse/positions.ts';
import type { Project } from '../store/project.ts';
import type { ChangedSymbol, Definition } from '../types.ts';

export interface Change {
  file: string;
  symbols: ChangedSymbol[];
  /** Something changed outside every definition, such as an import or a top-level statement. */
  isOutsideSymbols: boolean;
}

export interface Versions {
  file: string;
  before: string | undefined;
  after: string | undefined;
}

const plain = (text: string | undefined) => text && withLf(withoutBom(text));

/** The mapped files that git says may differ from a ref, with their text then and now. */
export function versionsSince(project: Project, ref: string): Versions[] {
  const { roots, policy, maxFileBytes } = project;
  return roots.all.flatMap((root) => {
    const tree = treeOf(root, ref);
    const nameOf = (file: string) => roots.nameOf(join(root, file));
    const wasMapped = (path: string) =>
      !existsSync(path) && !policy.isDenied(path) && !policy.leavesOut(root, path, false);
    const files = unique(filesChangedSince(root, tree)).filter(
      (file) =>
        !file.includes('\n') && (project.files.has(nameOf(file)) || wasMapped(join(root, file))),
    );
    const textOf = (bytes: Buffer | undefined) => {
      const content: Content | undefined =
        bytes && bytes.length <= maxFileBytes ? decode(bytes) : undefined;
      return content?.text;
    };
    return contentsIn(root, tree, files).flatMap((bytes, index) => {
      const file = nameOf(files[index] as string);
      const [before, after] = [textOf(bytes), project.text(file)];
      const isSame =
        before === undefined
          ? bytes &&
            project.files.has(file) &&
            project.bytesOf(file) === bytes.length &&
            bytes.equals(readFileSync(roots.pathOf(file)))
          : plain(before) === plain(after);
      return isSame ? [] : [{ file, before, after }];
    });
  });
}

interface Version {
  definition: Definition;
  /** Its text without that of the definitions in it, so that a method's change is not its class's. */
  own: string;
}

async function read(file: string, text = ''): Promise<{ versions: Version[]; outside: string }> {
  const isParsed = languageOf(file) !== 'text' && !isMinified(file, text);
  const { symbols } = await parseText(file, isParsed ? text : '');
  const spans = symbols.map((definition) => ({ ...definition.spans.full, definition }));
  const nest = new Nest(spans);
  const children = groupBy(nest.items, (span) => nest.parentOf(span));
  const ownText = (outer: (typeof spans)[number] | undefined) => {
    const inner = children.get(outer) ?? [];
    const starts = [outer?.start ?? 0, ...inner.map(({ end }) => end)];
    const gaps = starts.map((start, index) => text.slice(start, inner[index]?.start ?? outer?.end));
    return gaps
      .map((gap) =>
        plain(gap)
          ?.replace(/^[\s,;]+/, '')
          .trim(),
      )
      .join('');
  };
  return {
    versions: spans.map((span) => ({ definition: span.definition, own: ownText(span) })),
    outside: ownText(undefined),
  };
}

/** Pairs up overloads: those that stayed, then those with the same signature, then the rest in order. */
function compare(
  file: string,
  before: readonly Version[],
  after: readonly Version[],
): ChangedSymbol[] {
  const [old, fresh] = [new Set(before), new Set(after)];
  const changes: ChangedSymbol[] = [];
  const pair = (
    key: (version: Version) => string,
    onPair?: (then: Definition, now: Definition) => ChangedSymbol,
  ) => {
    const keyOf = (one: Version) => `${one.definition.qualifiedName}\n${key(one)}`;
    const groups = groupBy(old, keyOf);
    for (const now of fresh) {
      const then = groups.get(keyOf(now))?.shift();
      if (!then) continue;
      old.delete(then);
      fresh.delete(now);
      if (onPair) changes.push(onPair(then.definition, now.definition));
    }
  };
  pair(({ own }) => own);
  pair(
    ({ definition }) => definition.signature,
    (_, now) => ({ file, ...now, change: 'body' }),
  );
  pair(
    () => '',
    (then, now) => ({ file, ...now, change: 'signature', oldSignature: then.signature }),
  );
  for (const { definition } of fresh) changes.push({ file, ...definition, change: 'added' });
  for (const { definition } of old) changes.push({ file, ...definition, change: 'removed' });
  return changes.sort((a, b) => a.line - b.line);
}

export async function changesOf(versions: readonly Versions[]): Promise<Change[]> {
  const changes: Change[] = [];
  for (const { file, before, after } of versions.toSorted((a, b) => byText(a.file, b.file))) {
    const [then, now] = [await read(file, before), await read(file, after)];
    changes.push({
      file,
      symbols: compare(file, then.versions, now.versions),
      isOutsideSymbols: then.outside !== now.outside,
    });
  }
  return changes;
}
