import { readFileSync, statSync } from 'node:fs';
import { withoutBom } from '@tf/text';
import { CodeMapError } from '../errors.ts';
import { decode } from '../files/text.ts';
import type { CodeMap } from '../types.ts';

const MAX_BYTES = 64 * 1024 * 1024;

export interface Source {
  file: string;
  lines: string[];
}

export class MissingFile extends CodeMapError {
  constructor(readonly file: string) {
    super('unknown-file', `There is no file ${file}.`);
  }
}

const splitLines = (text: string): string[] =>
  text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);

/** A file's lines, straight from the disk: they need no index. */
export function readSource(map: CodeMap, typed: string): Source {
  const { path, file } = map.locate(typed);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new MissingFile(file);
  if (!stats.isFile())
    throw new CodeMapError(
      'unreadable',
      `${file || '.'} is not a file. \`map tree\` lists a folder.`,
    );
  if (stats.size > MAX_BYTES)
    throw new CodeMapError('unreadable', `${file} is over ${MAX_BYTES >> 20} MB.`);
  const { text } = decode(readFileSync(path));
  if (text === undefined) throw new CodeMapError('unreadable', `${file} is binary.`);
  return { file, lines: splitLines(withoutBom(text)) };
}
