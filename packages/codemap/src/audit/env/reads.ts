import { type Code, literalOf, splitSpans } from '../code.ts';
import { pythonClasses } from '../python-classes.ts';
import type { Spot } from '../types.ts';

export interface Read extends Spot {
  name: string;
  /** The code of its default. It may be a secret, so it stays within the audits. */
  fallback?: string;
}

const NAME = /^[A-Za-z_]\w*$/;
const SCRIPT_ENV = String.raw`\b(?:process|import\.meta|Bun)\.env`;

/** Each ends at the bracket that holds the name, and then any default. */
const CALLS: Record<string, RegExp> = {
  javascript: new RegExp(
    String.raw`${SCRIPT_ENV}(?:\?\.)?\[|\bDeno\.env\.get\(|(?<![\w.])env\(`,
    'g',
  ),
  python:
    /\benviron(?:\[|\.(?:get|pop|setdefault)\()|\bgetenv\(|(?<![\w.])env(?:\.(?:str|bool|int|float|list|db|url))?\(/g,
  go: /\b(?:os|syscall)\.(?:Getenv|LookupEnv)\(/g,
  rust: /\benv::var(?:_os)?\(|\b(?:option_)?env!\(|\bdotenvy?::var\(/g,
  jvm: /\bSystem\.getenv\(/g,
  csharp: /\bGetEnvironmentVariable\((?=[^,\n]*\))/g,
  c: /\b(?:secure_)?getenv\(/g,
  ruby: /\bENV(?:\[|\.fetch\()/g,
  php: /(?<![\w>:$])(?:get)?env\(|\$_ENV\[/g,
  swift: /\bprocessInfo\.environment\[|\bEnvironment\.get\(/g,
};
const PROPERTY = new RegExp(String.raw`${SCRIPT_ENV}\??\.([A-Za-z_]\w*)\b(?!\()`, 'g');
const DESTRUCTURED = new RegExp(String.raw`\{[^{}]{1,4000}\}\s*=\s*${SCRIPT_ENV}\b(?![.[?])`, 'g');
const GO_TAG = /\b(?:env|envconfig):"(\w+)[^"]*"(?:[^`\n]*\b(?:envDefault|default):("[^"]*"))?/g;
const OR_ELSE =
  /^!?\s*(?:(?:\?\?|\|\||\?:|or\b)\s*|\.unwrap_or(?:_else)?\((?:\|_\w*\|\s*)?)("[^"\n]*"|'[^'\n]*'|[\w.-]+)/;
const ASSIGNMENT = /^\s*(?:\?\?|\|\|)?=(?![=>])/;

/** The fields of a pydantic settings class are each read from a variable. */
function settingsFields(code: Code): Read[] {
  const classes = pythonClasses(code).filter(({ bases }) => /\bBaseSettings\b/.test(bases));
  return classes.flatMap(({ body: { start, end: last }, indent }) => {
    const body = code.text.slice(start, last);
    const prefix = /env_prefix\s*=\s*["'](\w+)/.exec(body)?.[1] ?? '';
    const fields = body.matchAll(new RegExp(`^${indent}([A-Za-z]\\w*)\\s*:(?!\\s*ClassVar)`, 'gm'));
    return [...fields].flatMap(({ 1: field = '', index: at }) => {
      const from = start + at + indent.length;
      if (field === 'model_config' || code.partAt(from) !== 'code') return [];
      let end = from;
      for (; end < code.masked.length && code.masked[end] !== '\n'; end++)
        if ('([{'.includes(code.masked.charAt(end))) end = code.closerAt(end);
      const [, value] = splitSpans(code.masked, { start: from, end }, '=');
      const fallback = value && code.text.slice(value.start, value.end);
      const alias = /\b(?:env|\w*alias)\s*=\s*["'](\w+)/.exec(fallback ?? '')?.[1];
      const name = alias ?? (prefix + field).toUpperCase();
      return { file: code.file, line: code.lineAt(from), name, fallback };
    });
  });
}

/** Where code reads a variable by a name that is written out. */
export function readsIn(code: Code): Read[] {
  const { file, text, family = '' } = code;
  const calls = CALLS[family];
  if (!calls || !/env|BaseSettings/i.test(text)) return [];
  const reads: Read[] = [];
  const add = (name: string | undefined, start: number, end: number, given?: string) => {
    const after = text.slice(end, end + 200);
    if (!name || !NAME.test(name) || (!given && ASSIGNMENT.test(after))) return;
    reads.push({
      file,
      line: code.lineAt(start),
      name,
      fallback: given ?? OR_ELSE.exec(after)?.[1],
    });
  };
  for (const call of code.matches(calls)) {
    const [first, second] = code.argumentsOf(call);
    const end = code.closerAt(call.index + call[0].length - 1) + 1;
    const given = family === 'rust' ? undefined : second?.replace(/^default\s*=\s*/, '');
    add(literalOf(first), call.index, end, given);
  }
  if (family === 'javascript') {
    for (const { 0: whole, 1: name, index } of code.matches(PROPERTY))
      add(name, index, index + whole.length);
    for (const { index } of code.matches(DESTRUCTURED))
      for (const entry of code.listAt(index)) {
        const [, name, given] = /^(\w+)[^=]*(?:=\s*(.+))?$/s.exec(entry) ?? [];
        const at = text.indexOf(entry, index);
        add(name, at, at + entry.length, given);
      }
  }
  if (family === 'go')
    for (const { 1: name, 2: given, index } of text.matchAll(GO_TAG))
      if (code.partAt(index) === 'literal') add(name, index, index, given);
  return family === 'python' && text.includes('BaseSettings')
    ? [...reads, ...settingsFields(code)]
    : reads;
}

/** The names that code sets for itself, or for what it starts. */
export function writesIn(code: Code): string[] {
  const pattern =
    /\b(?:process\.env\.(\w+)|(?:env|environ|ENV)\[["'](\w+)["']\])\s*(?:\?\?|\|\|)?=(?!=)|\b(?:[sS]etenv|set_var|putenv|stubEnv)\(["'](\w+)/g;
  return code.family
    ? code.matches(pattern).map((match) => match[1] ?? match[2] ?? match[3] ?? '')
    : [];
}
