import { escapeRegExp } from '@tf/text';
import type { Definition, Import, ImportedName } from '../../types.ts';
import type { DraftFile } from '../draft-file.ts';
import { insertion, lineStart, removal } from '../layout.ts';
import { mask, namesIn } from '../mask.ts';
import { EditError } from '../types.ts';
import type { Dialect, Link, Linking, Move } from './dialect.ts';
import type { ModuleImports } from './importers.ts';
import { isUnderTypeChecking } from './python.ts';
import { addAfter, dropName, fileImports, isAlone, respecify } from './statements.ts';

const EXPORTED = /^(?:export|pub)\b/;

export const isTypeOnly = ({ kind }: Definition): boolean =>
  kind === 'type' || kind === 'interface';

/** What a move needs in a language whose files import from each other. */
export interface Links {
  linking: Linking;
  ofSource: ModuleImports;
  ofTarget: ModuleImports;
}

export const refusal = ({ symbols: [symbol] }: Move, reason: string): EditError =>
  new EditError(`${symbol?.name} cannot be moved: ${reason}.`);

export const topLevel = ({ parsed }: DraftFile): Definition[] =>
  parsed.symbols.filter(({ depth, kind }) => depth === 0 && kind !== 'test');

/** The names that a file uses outside its own imports. */
function usedIn(file: DraftFile): Set<string> {
  let { text } = file;
  for (const { span } of fileImports(file))
    text = text.slice(0, span.start) + ' '.repeat(span.end - span.start) + text.slice(span.end);
  const listed = /^__all__\b[^\])]*/m.exec(text)?.[0].match(/\w+/g) ?? [];
  return new Set([...namesIn(text, file.language), ...listed]);
}

function bindingOf(file: DraftFile, local: string): [Import, ImportedName] | undefined {
  for (const statement of fileImports(file)) {
    const name = statement.names.find((one) => one.local === local);
    if (name && !/^export\b/.test(file.slice(statement.span))) return [statement, name];
  }
  return undefined;
}

/** The steps of one move. Each leaves both files parsed for the next. */
export class Mover {
  readonly #used: Set<string>;
  readonly #usedBefore: Set<string>;

  constructor(
    private readonly move: Move,
    private readonly name: string,
    private readonly dialect: Dialect,
    private readonly links?: Links,
  ) {
    this.#used = namesIn(move.code, move.source.language);
    this.#usedBefore = usedIn(move.source);
  }

  /** Gives the target the imports that the code needs, and takes those that only it needed from the source. */
  async carryImports(): Promise<void> {
    const { source } = this.move;
    for (const statement of fileImports(source)) {
      if (/^export\b/.test(source.slice(statement.span))) continue;
      if (statement.isWildcard) await this.#carry(statement);
      for (const name of statement.names) {
        const isImplicit = this.dialect.isImplicit?.(name, this.#usedBefore.has(name.local));
        if (isImplicit || this.#used.has(name.local)) await this.#carry(statement, name);
      }
    }
    // The last first, as an earlier import may be used only by the block of a later one.
    const names = fileImports(source).flatMap(({ names, isReexport }) => (isReexport ? [] : names));
    for (const { local } of names.toReversed()) {
      if (this.#usedBefore.has(local) && !usedIn(source).has(local))
        await this.#dropFromSource(local);
    }
  }

  async #carry(statement: Import, name?: ImportedName): Promise<void> {
    const { source, target } = this.move;
    if (this.links?.ofTarget.leadsThere(source, statement)) {
      if (!name || name.name === name.local) return;
      throw refusal(this.move, `it knows something of ${target.file} as ${name.local}`);
    }
    const { span, specifier } = statement;

    const isNested =
      source.language === 'python' && lineStart(source.text, span.start) !== span.start;
    const isForTypes = isNested && isUnderTypeChecking(source, statement);
    if (isNested && !isForTypes)
      throw refusal(this.move, `${name?.local ?? specifier} is not imported by a plain statement`);
    const link = {
      specifier: this.dialect.rebase(specifier, this.move),
      name: name && { ...name, isType: name.isType || isForTypes },
    };
    await this.#bindInTarget(link, (other) => other.specifier === link.specifier);
  }

  async #bindInTarget(link: Link, isSameModule: (statement: Import) => boolean): Promise<void> {
    const { source, target } = this.move;
    const { name } = link;
    if (!name && fileImports(target).some((one) => one.isWildcard && isSameModule(one))) return;
    const [statement, bound] = (name && bindingOf(target, name.local)) ?? [];
    if (
      statement &&
      isSameModule(statement) &&
      bound?.name === name?.name &&
      (name?.isType || !(bound?.isType || isUnderTypeChecking(target, statement)))
    )
      return;
    const isPackagePath =
      name?.name === '*' &&
      bound?.name === '*' &&
      target.language === 'python' &&
      link.specifier.includes('.');
    if (
      name &&
      name.local !== '_' &&
      !isPackagePath &&
      (bound || topLevel(target).some((one) => one.name === name.local && !one.parent))
    )
      throw refusal(this.move, `it uses ${name.local}, which is something else in ${target.file}`);
    await target.splice(this.dialect.add(link, target, source));
  }

  /** Another file may get a name that the source only imported, so such an import stays. */
  async #dropFromSource(local: string): Promise<void> {
    const { source } = this.move;
    const [statement, name] = bindingOf(source, local) ?? [];
    if (!statement || !name) return;
    if (this.links && this.links.linking.reexports !== 'apart') {
      const { filesWanting, inFile } = this.links.ofSource;
      const imports = (await filesWanting(local)).flatMap(inFile);
      if (
        source.file.endsWith('__init__.py') ||
        imports.some((one) => one.isWildcard || one.names.some((other) => other.name === local))
      )
        return;
    }
    const splice = this.dialect.drop?.(statement, source) ?? dropName(source, statement, name);
    if (splice) await source.splice(splice);
  }

  /** Lets the target see the source's definitions that the code uses. Returns their names. */
  async shareHelpers({ linking, ofSource }: Links): Promise<string[]> {
    const { source, target } = this.move;
    const helpers = topLevel(source).filter(
      ({ name, kind }) => this.#used.has(name) && kind !== 'impl',
    );
    const names = [...new Set(helpers.map(({ name }) => name))];
    for (const local of names) {
      const own = helpers.filter(({ name }) => name === local);
      const isDefault = own.some(({ signature }) => /^export\s+default\b/.test(signature));
      const isType = linking.reexports === 'apart' && own.every(isTypeOnly);
      const name = { name: isDefault ? 'default' : local, local, isType };
      await this.#expose(source, local, linking);
      const link = { specifier: linking.specifier(target, source, this.move), name };
      await this.#bindInTarget(link, (other) => ofSource.leadsThere(target, other));
    }
    return names;
  }

  async #expose(file: DraftFile, name: string, { exportWord }: Linking): Promise<void> {
    const listed = new RegExp(
      `^export\\s*(?:type\\s*)?\\{(?:[^}]*,)?\\s*(?:type )?${escapeRegExp(name)}\\s*[,}]`,
      'm',
    );
    if (listed.test(mask(file.text, file.language))) return;
    const hidden = topLevel(file).filter(
      (one) =>
        one.name === name &&
        one.kind !== 'impl' &&
        !EXPORTED.test(file.slice(one.spans.declaration)),
    );
    const starts = new Set(hidden.map(({ spans }) => spans.declaration.start));
    await file.splice(...[...starts].map((start) => insertion(start, exportWord)));
  }

  /** Points a file's imports of the name at the target. Returns whether it may still need the source for it. */
  async redirect(file: DraftFile, { linking, ofSource }: Links): Promise<boolean> {
    const { name, move } = this;
    const wanted = (statement: Import) => statement.names.find((one) => one.name === name);
    // From the last to the first, so that each change leaves the offsets before it as they were.
    for (const { span } of ofSource.inFile(file).filter(wanted).reverse()) {
      const statement = ofSource
        .inFile(file)
        .find((one) => one.span.start === span.start && wanted(one));
      const bound = statement && wanted(statement);
      if (!statement || !bound) continue;
      const dropped = dropName(file, statement, bound);
      if (file === move.target) {
        if (!dropped || bound.local !== name)
          throw refusal(move, `${file.file} knows it as ${bound.local}`);
        await file.splice(dropped);
        continue;
      }
      const specifier = linking.redirect(statement.specifier, file, move);
      if (specifier === undefined || !dropped || /^(?:require|import)\(/.test(file.slice(span)))
        continue;
      const link = { specifier, name: bound, isReexport: statement.isReexport };
      const isOpening = lineStart(file.text, span.start) === span.start;
      const isImported = isOpening && fileImports(file).some((one) => one.specifier === specifier);
      if (isImported) {
        await file.splice(dropped);
        await file.splice(this.dialect.add(link, file, file));
      } else if (isAlone(file, statement))
        await file.splice(...respecify(file, statement, specifier));
      else await file.splice(dropped, addAfter(file, statement, linking.print(link, file)));
    }
    if (file === move.target)
      return (
        new RegExp(`[.:]${escapeRegExp(name)}\\b`).test(mask(file.text, file.language)) &&
        ofSource.inFile(file).length > 0
      );
    const isNamed = new RegExp(`\\b${escapeRegExp(name)}\\b`).test(file.text);
    return ofSource.inFile(file).some((one) => {
      const isWhole =
        one.isWildcard ||
        one.names.length === 0 ||
        one.names.some(
          (other) =>
            other.name === '*' ||
            (!topLevel(move.source).some((own) => own.name === other.name) &&
              file.language === 'python'),
        );
      return (
        wanted(one) !== undefined ||
        (isWhole &&
          (isNamed ||
            one.isReexport === true ||
            (one.isWildcard === true && file.file.endsWith('__init__.py'))))
      );
    });
  }

  /** Gives the source the name back, for its own code or for others. Returns whether it had to. */
  async linkBack({ linking }: Links, isWanted: boolean): Promise<boolean> {
    const { source, target, symbols } = this.move;
    const isUsed = usedIn(source).has(this.name);
    const isType = linking.reexports === 'apart' && symbols.every(isTypeOnly);
    const name = { name: this.name, local: this.name, isType };
    const link = { specifier: linking.specifier(source, target, this.move), name };
    const add = (isReexport: boolean) =>
      source.splice(this.dialect.add({ ...link, isReexport }, source, target));
    const wasExported = symbols.some(({ signature }) => EXPORTED.test(signature));
    const visibility = /^pub(?:\([^)]*\))? /.exec(
      symbols.find(({ kind }) => kind !== 'impl')?.signature ?? '',
    )?.[0];
    const passesOn =
      linking.reexports === 'in-place' ? visibility !== undefined : isWanted && wasExported;
    if (linking.reexports === 'apart' && isUsed && passesOn) await add(false);
    if (!isUsed && !passesOn && !(isWanted && linking.reexports === 'as-import')) return false;
    const { start, end } = await add(passesOn);
    const at = source.text.slice(start, end).indexOf('pub use');
    if (visibility && at !== -1)
      await source.splice({ start: start + at, end: start + at + 4, text: visibility });
    return true;
  }

  async exposeMoved({ linking }: Links): Promise<void> {
    await this.#expose(this.move.target, this.name, linking);
  }

  async cut(): Promise<void> {
    const { source, symbols } = this.move;
    for (const { spans } of symbols.toReversed())
      await source.splice(removal(source.text, spans.full));
  }
}
