import { groupBy } from '@tf/text';
import { FUNCTIONS, TITLED } from '../../parse/facts.ts';
import type { Definition, Import } from '../../types.ts';
import { COMMON_JS, type Code } from '../code.ts';
import { runsOf, similarity, tokensOf } from '../shapes.ts';
import type { BreakingChange } from '../types.ts';
import { differences, optionsOf, signatureOf, tidy } from './signatures.ts';

const MIN_RENAME_SIMILARITY = 0.7;

/** One file at one time. */
export class Version {
  readonly code: Code;
  readonly imports: readonly Import[];
  /** By qualified name, which overloads share. */
  readonly all: Map<string, Definition[]>;

  constructor(code: Code, symbols: readonly Definition[], imports: readonly Import[]) {
    this.code = code;
    this.imports = imports;
    this.all = groupBy(
      symbols.filter(({ kind }) => !TITLED.has(kind) && kind !== 'impl'),
      ({ qualifiedName }) => qualifiedName,
    );
  }

  parentOf({ parent }: Definition): Definition | undefined {
    return this.all.get(parent ?? '')?.[0];
  }

  /** Other files can reach it. */
  isOffered(definition: Definition): boolean {
    const parent = this.parentOf(definition);
    if (!parent || parent === definition)
      return definition.isExported && !this.#isOnlyHeld(definition);
    const isHolder =
      !FUNCTIONS.has(parent.kind) && parent.kind !== 'variable' && parent.kind !== 'constant';
    return definition.isExported && isHolder && this.isOffered(parent);
  }

  /** The index also counts as exported what an exported value is made of. */
  #isOnlyHeld({ name, spans }: Definition): boolean {
    const { family, masked } = this.code;
    if (family !== 'javascript' || COMMON_JS.test(masked) || this.passesOn(name)) return false;
    return !this.code.isInExport(spans.declaration.start, spans.name.start);
  }

  /** Its users give it a name of their own. */
  isDefault({ spans }: Definition): boolean {
    return /\bexport\s+default\b/.test(
      this.code.masked.slice(spans.declaration.start, spans.name.end),
    );
  }

  /** It gives a name to other files without defining it. */
  passesOn(name: string): boolean {
    const word = name.replace(/\W/g, '.');
    const isListed = new RegExp(
      `\\bexport\\s*(?:type\\s*)?\\{[^}]*\\b${word}\\s*[,}]|\\bexport\\s+default\\s+${word}\\b`,
    );
    return (
      isListed.test(this.code.masked) ||
      this.imports.some(
        ({ names, isReexport }) =>
          (isReexport || this.code.family === 'python') &&
          names.some(({ local }) => local === name),
      )
    );
  }
}

type Finding = Pick<BreakingChange, 'change' | 'detail'>;

/** What follows the name of an alias, a field or a variable, up to any value. */
function typeOf({ code }: Version, { kind, spans }: Definition): string {
  const rest = tidy(code.uncommented(spans.name.end, spans.bare.end));
  if (kind === 'type') return spans.body ? '' : rest.replace(/^(?:<.*?>)?=\|?/, '');
  const stated = rest.replace(/(?:=(?!>)|`).*/, '').replace(/^[?!]?:?/, '');
  return (
    stated ||
    tidy(
      code.masked
        .slice(spans.bare.start, spans.name.start)
        .replace(
          /\b(?:const|let|var|val|public|protected|final|readonly|static|pub)\b|(?:self|this)\./g,
          '',
        ),
    )
  );
}

function typeChanges(then: Version, old: Definition, now: Version, fresh: Definition): Finding[] {
  const [before, after] = [typeOf(then, old), typeOf(now, fresh)];
  const found: Finding[] = [];
  if (isOptional(then, old) && isRequiredField(now, fresh))
    found.push({ change: 'required', detail: 'it was optional' });
  // An alias of an object type is judged by its fields.
  const hasFields = old.kind === 'type' && before.includes('{') && !before.includes('|');
  const kept = optionsOf(after);
  const lost = optionsOf(before).filter((option) => !kept.includes(option));
  if (lost.length === 0 || !after || hasFields) return found;
  const isNarrowed = lost.length < optionsOf(before).length;
  const detail = isNarrowed ? `no longer allows ${lost.join(' | ')}` : `${before} → ${after}`;
  return [...found, { change: 'type', detail }];
}

const isOptional = ({ code }: Version, { spans }: Definition) =>
  code.masked[spans.name.end] === '?';

/** Whoever builds a value of its type, or implements it, must supply it. */
function isRequiredField(version: Version, definition: Definition): boolean {
  const kind = version.parentOf(definition)?.kind;
  const isContract = kind === 'interface' || kind === 'trait' || kind === 'type';
  const isMember = definition.kind === 'field' || definition.kind === 'method';
  const isDeclared = definition.depth > 0 && !definition.spans.body;
  return isContract && isMember && isDeclared && !isOptional(version, definition);
}

/** Each old overload needs one new one that takes its calls. */
function changesTo(then: Version, olds: Definition[], now: Version, all: Definition[]): Finding[] {
  const [old, fresh] = [olds[0] as Definition, all[0] as Definition];
  if (!all.some((one) => now.isOffered(one)))
    return [{ change: 'hidden', detail: 'other files can no longer use it' }];
  const functions = all.filter(({ kind }) => FUNCTIONS.has(kind));
  if (!FUNCTIONS.has(old.kind) || functions.length === 0)
    return old.kind === fresh.kind && /^(?:type|field|constant|variable)$/.test(old.kind)
      ? typeChanges(then, old, now, fresh)
      : [];
  return olds.flatMap((one) => {
    const signature = signatureOf(then.code, one);
    const options = functions.map((other) =>
      differences(signature, signatureOf(now.code, other), now.code.family),
    );
    const least = options.reduce((a, b) => (b.length < a.length ? b : a));
    return [...groupBy(least, ({ change }) => change)].map(([change, list]) => ({
      change,
      detail: list.map(({ detail }) => detail).join('; '),
    }));
  });
}

function renamedTo(then: Version, old: Definition, now: Version): Definition | undefined {
  const runs = ({ code }: Version, { spans }: Definition) =>
    runsOf(tokensOf(code, spans.body ?? { start: spans.name.end, end: spans.bare.end }));
  if (!old.spans.body) return undefined;
  const own = runs(then, old);
  const [best] = [...now.all.values()]
    .flat()
    .filter(
      (one) =>
        !then.all.has(one.qualifiedName) && one.kind === old.kind && one.parent === old.parent,
    )
    .map((one) => ({ one, share: similarity(own, runs(now, one)) }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= MIN_RENAME_SIMILARITY ? best.one : undefined;
}

/** `elsewhere` gives the other file that has newly come to define a name. */
export function definitionChanges(
  then: Version,
  now: Version,
  elsewhere: (old: Definition) => { file: string; isReachable: boolean } | undefined,
): BreakingChange[] {
  const { file } = now.code;
  const found: BreakingChange[] = [];
  const isOffered = (version: Version, name: string) =>
    version.all.get(name)?.some((one) => version.isOffered(one)) ?? false;
  for (const [name, olds] of then.all) {
    const old = olds.find((one) => then.isOffered(one));
    // A member goes with its type, which is reported once.
    if (!old || (then.parentOf(old) && !isOffered(now, old.parent ?? ''))) continue;
    const all = then.isDefault(old)
      ? ([...now.all.values()].find((list) => list.some((one) => now.isDefault(one))) ??
        now.all.get(name))
      : now.all.get(name);
    if (all) {
      const { line } = all[0] as Definition;
      const offered = olds.filter((one) => then.isOffered(one));
      found.push(
        ...changesTo(then, offered, now, all).map((one) => ({ file, line, name, ...one })),
      );
      continue;
    }
    if (then.isDefault(old) && /\bexport\s+default\b|\bas default\b/.test(now.code.masked))
      continue;
    const moved = elsewhere(old);
    if (moved?.isReachable || now.passesOn(name)) continue;
    const renamed = moved ? undefined : renamedTo(then, old, now);
    const at = { file, line: renamed?.line ?? old.line, name };
    if (moved) found.push({ ...at, change: 'moved', detail: `to ${moved.file}` });
    else if (renamed) found.push({ ...at, change: 'renamed', detail: `to ${renamed.name}` });
    else found.push({ ...at, change: 'removed', detail: old.kind });
  }
  for (const [name, [fresh]] of now.all)
    if (
      fresh &&
      !then.all.has(name) &&
      isOffered(then, fresh.parent ?? '') &&
      now.isOffered(fresh) &&
      isRequiredField(now, fresh)
    )
      found.push({
        file,
        line: fresh.line,
        name,
        change: 'required',
        detail: `a new ${fresh.kind}`,
      });
  return [...found, ...lostReexports(then, now)];
}

function lostReexports(then: Version, now: Version): BreakingChange[] {
  const { file, family } = now.code;
  const isIndex = family === 'python' && file.endsWith('__init__.py');
  const hasWildcard = (specifier: string) =>
    now.imports.some((one) => one.isWildcard && one.specifier === specifier);
  return then.imports.flatMap(({ names, isReexport, isWildcard, specifier, line }) => {
    if (!(isReexport || (isIndex && specifier.startsWith('.'))) || hasWildcard(specifier))
      return [];
    const lost = isWildcard
      ? [`* from ${specifier}`]
      : names.map(({ local }) => local).filter((name) => !now.all.has(name) && !now.passesOn(name));
    return lost.map(
      (name): BreakingChange => ({ file, line, name, change: 'removed', detail: 're-export' }),
    );
  });
}
