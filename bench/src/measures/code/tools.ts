import { countTokens } from '../../harness/tokens.ts';
import { connect } from '../mcp-client.ts';
import { type Figure, median, percent } from '../measure.ts';
import { onEachRepository, sampleSymbols } from './setup.ts';

const NAMES = 60;

/** The median size of each kind of answer, beside ripgrep's. */
export const tools = onEachRepository(async ({ sandbox, map }) => {
  const names = (await sampleSymbols(map, NAMES)).map(({ name }) => name);
  const found: number[] = [];
  for (const name of names)
    found.push(countTokens((await sandbox.run('rg', ['-nw', name])).stdout));
  await sandbox.tforge(['map', 'index']);
  const server = await connect(sandbox);
  const figures: Figure[] = [];
  for (const query of ['callers', 'sym', 'find', 'read']) {
    const tokens: number[] = [];
    for (const name of names) {
      const { stdout } = await (query === 'read'
        ? // A name with several definitions is answered with a list of them, as an error.
          server
            .call('read', { targets: [name] })
            .catch((error: Error) => ({ stdout: error.message }))
        : server.call('map', { query, args: [name] }));
      tokens.push(countTokens(stdout));
    }
    const fewer = tokens.filter((count, at) => count < (found[at] ?? 0)).length / names.length;
    figures.push({
      what: query,
      value: `${median(tokens)} tokens against ${median(found)} of rg -nw, fewer for ${percent(fewer)}`,
    });
  }
  await server.close();
  return figures;
});
