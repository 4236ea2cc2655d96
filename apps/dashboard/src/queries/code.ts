import { existsSync } from 'node:fs';
import { type CodeMap, CodeMapError, type LinkedFile, type Place } from '@tf/codemap';
import { Kit } from '@tf/kit';
import * as z from 'zod/mini';
import { idOf } from '../folder.ts';
import { type Context, hexId, query } from './query.ts';

const LISTED = 100;

let opened: { root: string; kit: Kit } | undefined;
let report: Context['onProgress'] = () => {};

/** The same index as the agent's tools use, under the same rules on what may be read. */
async function mapOf({ root, product, onProgress }: Context): Promise<CodeMap> {
  if (!existsSync(root)) throw new CodeMapError('bad-root', `${root} is not on this machine.`);
  const host = await product.kitHost();
  report = onProgress;
  if (opened?.root !== root) {
    opened?.kit.close();
    const onIndexed = ({ done, total }: { done: number; total: number }) => report(done, total);
    opened = { root, kit: new Kit({ cwd: root, host, isServer: true, onProgress: onIndexed }) };
  }
  return opened.kit.map();
}

/** Links name files by their place in the list, which is far shorter than their paths. */
function drawable(files: readonly LinkedFile[]) {
  const indexes = new Map(files.map(({ file }, index) => [file, index]));
  return files.map(({ targets, ...one }) => ({
    id: idOf(one.file),
    ...one,
    targets: targets.flatMap((target) => indexes.get(target) ?? []),
  }));
}

let drawn:
  | { from: readonly LinkedFile[]; graph: { files: ReturnType<typeof drawable> } }
  | undefined;

/** The map gives the same objects until a file changes, and the same answer needs no new work. */
function latestGraph(from: readonly LinkedFile[]) {
  if (!drawn || drawn.from[0] !== from[0]) drawn = { from, graph: { files: drawable(from) } };
  return drawn.graph;
}

async function graphOf(map: CodeMap) {
  let answer = await map.links('imports');
  // A part of a project would be a misleading picture, and the page shows the progress meanwhile.
  while (answer.indexing) answer = await map.index().then(() => map.links('imports'));
  return latestGraph(answer.results);
}

/** A folder that cannot be mapped, such as the home folder, is an empty graph with its reason. */
export const codeGraph = query(
  {},
  async (_, context): Promise<{ files: ReturnType<typeof drawable>; refusal?: string }> => {
    try {
      return await graphOf(await mapOf(context));
    } catch (error) {
      if (error instanceof CodeMapError) return { files: [], refusal: error.message };
      throw error;
    }
  },
);

export const calls = query({}, async (_, context) => {
  const { results } = await (await mapOf(context)).links('calls');
  return drawable(results).map(({ id, targets }) => ({ id, targets }));
});

async function fileWith(id: string, map: CodeMap): Promise<string> {
  const found = (await map.links('imports')).results.find(({ file }) => idOf(file) === id);
  if (!found) throw new Error('That file is no longer in the map.');
  return found.file;
}

const placeOf = ({ file, line, qualifiedName }: Omit<Place, 'name'>) => ({
  id: idOf(file),
  file,
  line,
  name: qualifiedName,
});

export const outline = query({ file: hexId }, async ({ file: id }, context) => {
  const map = await mapOf(context);
  const { file, language, symbols, text } = await map.file(await fileWith(id, map));
  return {
    file,
    language,
    lines: text.trimEnd().split('\n').length,
    symbols: symbols.map(({ name, kind, line, endLine, depth, signature }) => ({
      name,
      kind,
      line,
      endLine,
      depth,
      // One that was cut short may end in part of a secret, which no longer looks like one.
      signature: signature.replace(/(?<!\S)\S*…$/, '…'),
    })),
  };
});

export const symbol = query(
  { file: hexId, line: z.string().check(z.regex(/^\d{1,9}$/)) },
  async ({ file: id, line }, context) => {
    const map = await mapOf(context);
    const target = `${await fileWith(id, map)}:${line}`;
    const callers = await map.callers(target, { limit: LISTED });
    const callees = await map.callees(target, { limit: LISTED });
    return {
      callers: { total: callers.total, places: callers.results.map(placeOf) },
      callees: { total: callees.total, places: callees.results.map(placeOf) },
    };
  },
);
