export { groupBy } from './groups.ts';
export { behindBom, countLines, lineAt, withLf, withoutBom } from './lines.ts';
export { anchoredGlobs, escapeRegExp, wildcard } from './patterns.ts';
export { clip, firstChars, NOTE_OPENING, note, plural } from './words.ts';
