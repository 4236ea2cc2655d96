import { join } from 'node:path';
import { filesIn } from '@tf/engine';
import { foldersUp, readText } from '@tf/store';
import { withoutBom } from '@tf/text';
import { type codex, codexHome } from '@tf/transcripts';

// Codex holds the rewritten command against the user's rules, so a command that one of them could
// match must stay as it was typed. All of this errs towards "could".

/** For each word of a command, the words that may stand there. */
type Pattern = string[][];

const SYSTEM = '/etc/codex';
const STRING = `"[^"\\\\\\n]*(?:\\\\.[^"\\\\\\n]*)*"|'[^'\\n]*'`;
const ATOM = new RegExp(`${STRING}|#.*|\\w+|\\S`, 'g');
const SHELL = /^(?:ba|z|da)?sh$/;

const baseName = (word: string): string => word.slice(word.lastIndexOf('/') + 1);
const wordsOf = (text: string): string[] =>
  text
    .replace(/["'\\]/g, '')
    .split(/[\s;|&<>]+/)
    .filter(Boolean);

/** Codex saves an approved script of several lines with `\n` in it. */
const withSpaces = (literal: string): string =>
  literal.replace(/\\./g, (escaped) => (/[nrt]/.test(escaped) ? ' ' : escaped));

/** A character that is given by its number. */
const CODED = /(?<!\\)(?:\\\\)*\\[0-7xuU]/;

/** Undefined for a file that is more than calls with literal arguments, since Starlark can compute. */
export function parseRules(source: string): Pattern[] | undefined {
  const strings: string[] = [];
  const shape = (source.match(ATOM) ?? [])
    .filter((atom) => !atom.startsWith('#'))
    .map((atom) =>
      /^["']./.test(atom) ? `@${strings.push(withSpaces(atom.slice(1, -1))) - 1}` : atom,
    )
    .join('');
  const patterns: Pattern[] = [];
  const rest = shape.replace(/(\w+)\(((?:\w+=|@\d+|[[\],])*)\)/g, (call, name, args: string) => {
    if (name !== 'prefix_rule') return /^(host_executable|network_rule)$/.test(name) ? '' : call;
    const list = /(?:^|pattern=)\[((?:@\d+|,|\[[@\d,]*\])+)\]/.exec(args)?.[1];
    const places = list?.match(/\[.*?\]|@\d+/g);
    const choices = (place: string) => (place.match(/\d+/g) ?? []).map((at) => strings[+at] ?? '');
    if (places) patterns.push(places.map(choices));
    return places ? '' : call;
  });
  return rest === '' && !patterns.flat(2).some((word) => CODED.test(word)) ? patterns : undefined;
}

/** Whether a pattern's words stand anywhere in a command, one after another. */
function standsIn([choices, ...rest]: Pattern, words: readonly string[], at: number): boolean {
  if (!choices) return true;
  return choices
    .map(wordsOf)
    .some(
      (own) =>
        own.every((word, offset) => baseName(word) === baseName(words[at + offset] ?? '')) &&
        standsIn(rest, words, at + own.length),
    );
}

export function mayMatch(pattern: Pattern, command: string): boolean {
  // Codex sees what it cannot take apart as `bash -lc SCRIPT`, and a filtered command is such.
  const isShell = pattern[0]?.some((word) => SHELL.test(baseName(word)));
  if (isShell && pattern.length <= 2) return true;
  const words = wordsOf(command);
  return words.some((_, at) => standsIn(isShell ? pattern.slice(2) : pattern, words, at));
}

/** The user's, the project's and the administrator's rules, or the file that cannot be judged. */
export function readRules(cwd: string): { patterns: Pattern[] } | { opaque: string } {
  const requirements = join(SYSTEM, 'requirements.toml');
  if (readText(requirements)?.includes('prefix_rules')) return { opaque: requirements };
  const layers = [codexHome(), SYSTEM, ...foldersUp(cwd).map((one) => join(one, '.codex'))];
  const patterns: Pattern[] = [];
  for (const file of layers.flatMap((layer) => filesIn(join(layer, 'rules'), '*.rules'))) {
    const parsed = parseRules(withoutBom(readText(file) ?? ''));
    if (!parsed) return { opaque: file };
    patterns.push(...parsed);
  }
  return { patterns };
}

/**
 * Whether a turn asks about a filtered command no more than about a plain one, and lets the filter
 * read its own files and stash what it cuts.
 */
export function isFilterable({ approval_policy, sandbox_policy, permission_profile }: codex.Turn) {
  const accesses = permission_profile?.file_system?.entries?.map(({ access }) => access) ?? [];
  return (
    approval_policy !== 'untrusted' &&
    ['workspace-write', 'danger-full-access'].includes(sandbox_policy?.type ?? '') &&
    accesses.every((access) => access === 'read' || access === 'write')
  );
}
