import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { ToolName } from '@tf/kit';
import type { Sample } from '../../code/setup.ts';
import { jsonOf, tforge } from '../../timing.ts';
import { dataFiles, repeated } from '../inputs/data.ts';
import { modulePath } from '../inputs/modules.ts';
import { lazy, type World } from '../world.ts';

export type Input = Record<string, unknown>;
type Maker = (sample: Sample, round: number) => Input | Promise<Input>;

const none = () => ({});
const symbol = ({ name, file }: Sample) => ({ symbol: `${file}#${name}` });

/** The tools that any project can answer. */
export const CODE_INPUTS = {
  read: (sample) => ({ targets: [symbol(sample).symbol] }),
  'map find': ({ name }) => ({ words: [name] }),
  'map search': ({ name }) => ({ regex: name }),
  'map sym': ({ name }) => ({ symbol: name }),
  'map slice': symbol,
  'map callers': ({ name }) => ({ symbol: name }),
  'map callees': ({ name }) => ({ symbol: name }),
  'map impact': ({ name }) => ({ targets: [name] }),
  'map imports': ({ file }) => ({ file }),
  'map importers': ({ file }) => ({ file }),
  'map tests': ({ file }) => ({ targets: [file] }),
  'map changed': none,
  'map tree': none,
  'map entries': none,
  'map rank': none,
  'map index': none,
  'audit dead': none,
  'audit breaking': () => ({ ref: 'HEAD' }),
  'audit cycles': none,
  'audit hotspots': none,
  'audit duplicates': none,
  'audit routes': none,
  'audit env': none,
  'audit config': none,
  'audit secrets': none,
  'audit docker': none,
  'audit schema': none,
  'kit proj': none,
  'kit ctx': (sample) => ({ symbols: [symbol(sample).symbol] }),
  'kit analog': ({ name }) => ({ literal: name }),
  'kit batch': ({ name, file }) => ({ queries: [`map sym ${name}`, `map imports ${file}`] }),
  'kit route': ({ name }) => ({ prompt: `Explain \`${name}\`` }),
} satisfies Partial<Record<ToolName, Maker>>;

/** An input for each tool, which the CLI and the MCP server both get. */
export function toolInputs(world: World): Partial<Record<ToolName, Maker>> {
  const { sandbox } = world;
  const files = lazy(() => dataFiles(world.rows));
  const data = (name: keyof ReturnType<typeof files>) =>
    lazy(() => sandbox.write(`data/${name}`, files()[name]));
  const [json, csv, log] = [data('orders.json'), data('orders.csv'), data('server.txt')];
  const [pdf, image] = [data('manual.pdf'), data('shot.bmp')];
  const port = lazy(async () => {
    const server = createServer(({ url }, response) => {
      const isPage = url === '/manual';
      response.setHeader('content-type', isPage ? 'text/html' : 'application/json');
      response.end(files()[isPage ? 'manual.html' : 'orders.json']);
    }).listen(0, '127.0.0.1');
    world.endings.push(() => server.close().closeAllConnections());
    await once(server, 'listening');
    return (server.address() as AddressInfo).port;
  });

  let edits = 0;
  /** A file of its own for each edit, in a project that the edit must search for callers. */
  function draft() {
    const [name, file] = [`draft${++edits}`, `drafts/d${edits}.ts`];
    const type = `export interface Shape${edits} {\n  id: number;\n}\n`;
    sandbox.write(file, `export function ${name}() {\n  return 1;\n}\n${type}`);
    return { symbol: name, file, text: `export function ${name}() {\n  return 2;\n}` };
  }
  const replacement = () => {
    const { symbol, text } = draft();
    return { symbol, text };
  };
  let notes = 0;
  const note = () => ({ text: [repeated(6, (at) => `word${++notes * 7919}x${at} `)] });
  const savedNote = async () => {
    const saved = await tforge(sandbox, ['remember', ...note().text, '--json']);
    return { id: String(jsonOf<{ note: { id: number } }>(saved).note.id) };
  };
  const stashed = lazy(async () => {
    const { stdout } = await tforge(sandbox, ['compact', '--command', './job'], {
      input: world.output(),
    });
    return /tforge show (\w+)/.exec(stdout)?.[1];
  });

  return {
    ...CODE_INPUTS,
    show: async () => ({ id: await stashed(), lines: '500-520' }),
    'map chain': () => ({ from: `Service${world.modules - 1}.step1`, to: 'make0' }),
    'edit replace': replacement,
    'edit lines': () => ({ symbol: draft().symbol, old: 'return 1', text: 'return 2' }),
    'edit insert': () => ({ symbol: draft().symbol, text: 'export const added = 1;' }),
    'edit field': () => ({
      symbol: draft().symbol.replace('draft', 'Shape'),
      text: 'name: string;',
    }),
    'edit move': () => ({ symbol: draft().symbol, to: `drafts/moved${edits}.ts` }),
    'edit apply': () => ({ edits: [{ op: 'replace', ...replacement() }] }),
    async 'edit undo'() {
      const { symbol, text } = draft();
      await tforge(sandbox, ['edit', 'replace', symbol, '--text', text]);
      return {};
    },
    'memory recall': () => world.pastSessions().then(() => ({ words: 'npm test baba' })),
    'memory get': savedNote,
    'memory notes': none,
    'memory remember': note,
    'memory forget': savedNote,
    'kit check': none,
    'kit test': none,
    'kit fmt': () => ({ files: [draft().file] }),
    'kit deps': () => ({ query: 'api', name: 'ledger' }),
    'kit diff': ({ file }) => appendFileSync(join(sandbox.project, file), '// Changed.\n') ?? {},
    'kit debug': () => ({
      text: `TypeError: no items\n    at step0 (${join(sandbox.project, modulePath(1))}:6:5)\n`,
    }),
    'kit patch': () => ({ edits: [{ file: draft().file, old: 'return 1', new: 'return 2' }] }),
    'kit jx': () => ({ file: json(), paths: ['.orders[?@.amount > 96].id'] }),
    'kit tab': () => ({ file: csv(), sql: 'select region, sum(amount) from t group by region' }),
    'kit tally': () => ({ file: log(), alike: true }),
    'kit pdf': () => ({ file: pdf(), grep: 'baba' }),
    'kit img': () => ({ file: image(), max: 32 }),
    'kit eval': () => ({ language: 'sh', code: `cat '${log()}'` }),
    'kit http': async () => ({ url: `http://127.0.0.1:${await port()}/orders` }),
    'kit web': async () => ({ url: `http://127.0.0.1:${await port()}/manual`, section: 'Part 0' }),
    'kit port': async () => ({ port: String(await port()) }),
    'kit ssh': () => ({ host: 'localhost', command: [`cat '${log()}'`] }),
    'kit distill': () => ({ question: 'What is slow?', file: log() }),
  };
}
