import { groupBy } from '@tf/text';
import { append, byText, unique } from '../../collections.ts';
import { answer } from '../../queries/answer.ts';
import type { Project } from '../../store/project.ts';
import type { Answer } from '../../types.ts';
import { type Code, codeOf } from '../code.ts';
import { instructionsOf, pairsOf } from '../docker/instructions.ts';
import { isDockerfile, isDotenv, isProse, isTestMaterial, isWritten, scopeOf } from '../files.ts';
import type { EnvVariable, Scope, Spot } from '../types.ts';
import { BUILT_IN, READ_OUTSIDE, SET_OUTSIDE } from './ambient.ts';
import { dotenvEntries } from './dotenv.ts';
import { type Read, readsIn, writesIn } from './reads.ts';

const ORDER: readonly EnvVariable['status'][] = ['undeclared', 'unused', 'declared', 'ambient'];
/** A key, a list item or Kubernetes's `name:`, in a file that deploys or runs the code. */
const DEPLOYED =
  /^[ \t]*(?:-[ \t]+)?(?:name:[ \t]*)?["']?([A-Z][A-Z\d_]+)["']?[ \t]*(?:[:=]|\r?$)/gm;
const IN_COMMAND = /(?<![\w$-])([A-Z][A-Z\d_]+)=/g;
const DEPLOYS = /\.(?:ya?ml|toml|tf|tfvars)$|(?:^|\/)(?:app|vercel)\.json$/;
const RUNS =
  /(?:^|\/)(?:package\.json|Makefile|Procfile|justfile|\.envrc)$|\.(?:sh|bash|service|ya?ml)$/;
const READS_ANY_NAME =
  /\b(?:env|environ|ENV)(?:\[|\.(?:get|fetch)\()\s*[a-z]|\b(?:[gG]etenv|LookupEnv|env::var)\(\s*[a-z&]/;

interface Declaration extends Spot {
  name: string;
}

function declarationsIn(code: Code): Declaration[] {
  const { file, text } = code;
  if (isDotenv(file)) return dotenvEntries(code).map(({ name, line }) => ({ file, line, name }));
  if (isDockerfile(file))
    return instructionsOf(text)
      .filter(({ keyword }) => keyword === 'ENV' || keyword === 'ARG')
      .flatMap((one) => pairsOf(one).map(([name]) => ({ file, line: one.line, name })));
  return [DEPLOYS.test(file) && DEPLOYED, RUNS.test(file) && IN_COMMAND]
    .flatMap((pattern) => (pattern ? [...text.matchAll(pattern)] : []))
    .map(({ 1: name = '', index }) => ({ file, line: code.lineAt(index), name }));
}

/** A schema, a helper or a template may read a variable in a way that has no pattern here. */
function mayRead(code: Code, at: number, name: string): boolean {
  if (code.partAt(at) === 'comment') return false;
  const before = code.text.slice(Math.max(0, at - 60), at);
  if (/(?:\$\{?|%|\benv\.|\benv\w*\(["']?(?:\w+:)*|ENV(?:\[|\.fetch\()["'])$/.test(before))
    return true;
  if (!code.family || code.family === 'bash') return false;
  const isWholeString = /["'`]$/.test(before) && /["'`]/.test(code.text.charAt(at + name.length));
  if (!isWholeString) return code.partAt(at) === 'code';
  return /(?:[\w>!]\(\s*|[\w)]\[|[^=]=\s*).$/.test(before) || READS_ANY_NAME.test(code.masked);
}

function neverNamed(project: Project, files: readonly string[], names: readonly string[]) {
  const left = new Set(names);
  for (const file of files) {
    if (left.size === 0) break;
    const code = codeOf(project, file);
    const pattern = new RegExp(`\\b(?:${[...left].join('|').replaceAll('.', '\\.')})\\b`, 'g');
    for (const { 0: name, index } of code.text.matchAll(pattern))
      if (mayRead(code, index, name)) left.delete(name);
  }
  return left;
}

export function audit(project: Project, options: Scope): Answer<EnvVariable> {
  const isWithin = scopeOf(project, options);
  const files = [...project.files.keys()]
    .filter((file) => isWritten(file) && !isProse(file))
    .sort(byText);
  const reads = new Map<string, Read[]>();
  const declared: Declaration[] = [];
  const written = new Set<string>();
  for (const file of files) {
    const code = codeOf(project, file);
    for (const name of writesIn(code)) written.add(name);
    if (isTestMaterial(file)) continue;
    for (const read of readsIn(code)) append(reads, read.name, read);
    declared.push(...declarationsIn(code));
  }
  const declarations = groupBy(declared, ({ name }) => name);
  // What a deployment sets is as often meant for another program, so only an env file is held to it.
  const listed = unique(declared.filter(({ file }) => isDotenv(file)).map(({ name }) => name));
  const unused = neverNamed(
    project,
    files,
    listed.filter(
      (name) => !reads.has(name) && !READ_OUTSIDE.test(name) && !SET_OUTSIDE.test(name),
    ),
  );
  const statusOf = (name: string): EnvVariable['status'] => {
    if (unused.has(name)) return 'unused';
    if (declarations.has(name)) return 'declared';
    const isBuiltIn =
      BUILT_IN.test(name) &&
      reads.get(name)?.every(({ file }) => project.text(file)?.includes('import.meta.env'));
    return isBuiltIn || SET_OUTSIDE.test(name) || written.has(name) ? 'ambient' : 'undeclared';
  };
  const variables = unique([...reads.keys(), ...listed]).flatMap((name): EnvVariable[] => {
    const own = {
      reads: (reads.get(name) ?? []).map(({ file, line, fallback }) => ({
        file,
        line,
        name,
        hasDefault: fallback !== undefined,
      })),
      declarations: (declarations.get(name) ?? []).map(({ file, line }) => ({ file, line })),
    };
    const spot = [...own.reads, ...own.declarations].find(({ file }) => isWithin(file));
    return spot ? [{ file: spot.file, line: spot.line, name, status: statusOf(name), ...own }] : [];
  });
  variables.sort(
    (a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status) || byText(a.name, b.name),
  );
  return answer(project, variables, options, (variable) => variable);
}
