import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { openCodeMap } from '@tf/codemap';
import { execa } from 'execa';
import { inSandbox, type Sandbox, TFORGE } from '../../harness/sandbox.ts';
import { countTokens } from '../../harness/tokens.ts';
import { type Figure, type Measure, median, percent, timed, versus } from '../measure.ts';

const NAMES = 60;
const CLI_RUNS = 15;
const QUERIES = ['callers', 'sym', 'find'];

/** Functions and methods at even steps through the repository, so that nobody picks them. */
async function sampleNames(root: string, databaseFolder: string): Promise<string[]> {
  const map = openCodeMap({ roots: [root], databaseFolder, watch: true });
  const names = new Set<string>();
  for (const { file } of (await map.rank()).results.toSorted((a, b) =>
    a.file < b.file ? -1 : 1,
  )) {
    for (const { name, kind } of (await map.tree(file)).results[0]?.symbols ?? [])
      if ((kind === 'function' || kind === 'method') && /^\w+$/.test(name)) names.add(name);
  }
  map.close();
  const step = Math.max(1, Math.floor(names.size / NAMES));
  return [...names].filter((_, at) => at % step === 0).slice(0, NAMES);
}

async function connect(cwd: string, env: Record<string, string>) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [TFORGE, 'mcp'], cwd, env }),
  );
  const call = async (name: string, input: Record<string, unknown>) => {
    const { content } = await client.callTool({ name, arguments: input });
    return content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  };
  return { call, close: () => client.close() };
}

async function measure(name: string, cwd: string, { env, root }: Sandbox): Promise<Figure[]> {
  const run = (file: string, ...args: string[]) =>
    execa(file, args, { cwd, env, extendEnv: false, stdin: 'ignore' });
  const names = await sampleNames(cwd, join(root, 'names'));
  await run(process.execPath, TFORGE, 'map', 'index');

  const times: Record<'empty' | 'callers' | 'range', number[]> = {
    empty: [],
    callers: [],
    range: [],
  };
  const [readme = ''] = readdirSync(cwd).filter((file) => /^readme/i.test(file));
  for (const symbol of names.slice(0, CLI_RUNS)) {
    times.empty.push(await timed(() => run(process.execPath, '-e', '0')));
    times.callers.push(await timed(() => run(process.execPath, TFORGE, 'map', 'callers', symbol)));
    times.range.push(await timed(() => run(process.execPath, TFORGE, 'read', `${readme}:1-20`)));
  }
  const figures = (['callers', 'range'] as const).map((what) => ({
    what: `${name}: CLI ${what}, to node -e 0`,
    value: versus(median(times[what]), median(times.empty)),
  }));

  const found: number[] = [];
  for (const symbol of names) found.push(countTokens((await run('rg', '-nw', symbol)).stdout));
  const server = await connect(cwd, env);
  await server.call('map', { query: 'index' });
  for (const query of [...QUERIES, 'read']) {
    const [tokens, waits]: [number[], number[]] = [[], []];
    for (const symbol of names) {
      const start = performance.now();
      const text = await (query === 'read'
        ? server.call('read', { targets: [symbol] })
        : server.call('map', { query, args: [symbol] }));
      waits.push(performance.now() - start);
      tokens.push(countTokens(text));
    }
    const fewer = tokens.filter((count, at) => count < (found[at] ?? 0)).length / names.length;
    const sizes = `${median(tokens)} tokens against ${median(found)} of rg -nw, fewer for ${percent(fewer)}`;
    figures.push({
      what: `${name}: MCP ${query}`,
      value: `${median(waits).toFixed(1)} ms; ${sizes}`,
    });
  }
  await server.close();
  return figures;
}

/** Query times through the CLI and a warm server, and answers' sizes beside ripgrep's. All medians. */
export const tools: Measure = async ({ repositories }) => {
  if (!repositories) return [{ what: 'code tools', value: 'skipped: needs --repositories' }];
  const figures: Figure[] = [];
  for (const name of readdirSync(repositories))
    figures.push(
      ...(await inSandbox((sandbox) => measure(name, join(repositories, name), sandbox))),
    );
  return figures;
};
