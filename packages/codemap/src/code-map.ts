import { answer } from './queries/answer.ts';
import { callees, callers, chain } from './queries/calls.ts';
import { changesOf, versionsSince } from './queries/changed.ts';
import { importers, imports, slice, sym, symbols, tree } from './queries/definitions.ts';
import { entries } from './queries/entries.ts';
import { parseAgain, readFile, report } from './queries/file.ts';
import { find } from './queries/find.ts';
import { impact, seedsOf, seedsOfChanges, tests } from './queries/impact.ts';
import { links } from './queries/links.ts';
import { rank } from './queries/rank.ts';
import { search } from './queries/search.ts';
import { locate } from './queries/targets.ts';
import { Indexer } from './store/indexer.ts';
import type { CodeMap, CodeMapOptions } from './types.ts';

/** It checks the roots, and reads nothing more until the first query. */
export function openCodeMap(options: CodeMapOptions): CodeMap {
  const indexer = new Indexer(options);
  const ask = indexer.read.bind(indexer);
  const changesSince = async (ref: string) =>
    changesOf(await ask((project) => versionsSince(project, ref)));

  async function file(path: string) {
    const { found, needsParsing } = await ask((project) => readFile(project, path), path);
    return needsParsing ? parseAgain(found) : found;
  }

  return {
    roots: indexer.roots.all,
    async index({ rebuild = false } = {}) {
      const before = indexer.parsed;
      if (rebuild) await indexer.clear();
      return {
        ...(await indexer.readFinished(report)),
        database: indexer.database,
        parsed: indexer.parsed - before,
      };
    },
    locate: (path) => locate(indexer, path),
    file,
    symbols: (symbol, how = {}) => ask((project) => symbols(project, symbol, how), symbol),
    find: (words, how = {}) => ask((project) => find(project, words, how), words),
    async tree(path, how = {}) {
      const listed = await ask((project) => tree(project, path, how), path);
      const [only] = listed.total === 1 ? listed.results : [];
      // A file with no grammar is outlined only when it is asked for.
      if (only?.language === 'text') {
        const text = await ask((project) => project.text(only.file));
        if (text !== undefined) only.symbols = (await file(only.file)).symbols;
      }
      return listed;
    },
    sym: (symbol, how = {}) => ask((project) => sym(project, symbol, how), symbol),
    slice: (symbol, how = {}) => ask((project) => slice(project, symbol, how), symbol),
    callers: (symbol, how = {}) => ask((project) => callers(project, symbol, how), symbol),
    callees: (symbol, how = {}) => ask((project) => callees(project, symbol, how), symbol),
    imports: (path, how = {}) => ask((project) => imports(project, path, how), path),
    importers: (path, how = {}) => ask((project) => importers(project, path, how), path),
    chain: (from, to, how = {}) => ask((project) => chain(project, from, to, how), to),
    impact: (targets, how = {}) =>
      ask((project) => impact(project, seedsOf(project, targets), how), String(targets)),
    async tests(targets = [], how = {}) {
      if (targets.length > 0)
        return ask((project) => tests(project, seedsOf(project, targets), how), String(targets));
      const changes = await changesSince('HEAD');
      return ask((project) => tests(project, seedsOfChanges(project, changes), how));
    },
    async changed(ref = 'HEAD', how = {}) {
      const changes = await changesSince(ref);
      const all = changes.flatMap((change) => change.symbols);
      return {
        ...answer({}, all, how, (symbol) => symbol),
        files: changes.map((change) => change.file),
      };
    },
    entries: (how = {}) => ask((project) => entries(project, how)),
    search: (pattern, how = {}) => ask((project) => search(project, pattern, how)),
    rank: (how = {}) => ask((project) => rank(project, how)),
    links: (kind) => ask((project) => links(project, kind)),
    close: () => indexer.close(),
  };
}
