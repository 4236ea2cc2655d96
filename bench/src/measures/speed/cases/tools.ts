import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PROFILES, TOOLS, type ToolName } from '@tf/kit';
import type { Sample } from '../../code/setup.ts';
import { connect } from '../../mcp-client.ts';
import { KNIP_DEAD_CODE, MADGE_CYCLES, type PeerName, peer } from '../../peers.ts';
import { costOf, tforge } from '../../timing.ts';
import { type Case, type Cases, GOALS, ifSmall } from '../case.ts';
import { CLAUDE_SAYS_DONE, standIns } from '../inputs/stand-in.ts';
import { lazy, type World } from '../world.ts';
import { CODE_INPUTS, type Input, toolInputs } from './tool-inputs.ts';

const QUERY_GOAL = 0.4;
const INDEX_GOAL = 0.33;

const PEER_CALLS: Partial<Record<ToolName, [PeerName, (sample: Sample) => string[]]>> = {
  read: ['CodeGraph', ({ name }) => ['node', name]],
  'map find': ['CodeGraph', ({ name }) => ['query', name]],
  'map callers': ['CodeGraph', ({ name }) => ['callers', name]],
  'map callees': ['CodeGraph', ({ name }) => ['callees', name]],
  'map impact': ['CodeGraph', ({ name }) => ['impact', name]],
  'map tests': ['CodeGraph', ({ file }) => ['affected', file]],
  'map tree': ['CodeGraph', () => ['files']],
  'map index': ['CodeGraph', () => ['sync']],
  'kit ctx': ['CodeGraph', ({ name }) => ['explore', name]],
  'audit dead': ['knip', () => KNIP_DEAD_CODE],
  'audit cycles': ['madge', () => [...MADGE_CYCLES, '.']],
};

/** The project's own commands that a tool runs. Its time is shown against theirs. */
const PLAIN_COMMANDS: Partial<Record<ToolName, string>> = {
  'kit check': 'npm run --silent lint',
  'kit test': 'npm run --silent test',
};
const WRAPPER_GOAL = 1.5;

/** The words of the tools that the CLI has under another name. */
const CLI_NAMES: Partial<Record<ToolName, string>> = {
  'memory recall': 'recall',
  'memory get': 'notes show',
  'memory notes': 'notes list',
  'memory remember': 'remember',
  'memory forget': 'forget',
};

async function argsOf(name: ToolName, input: Input): Promise<string[]> {
  const { words = [] } = await TOOLS[name].load();
  const options = Object.entries(input)
    .filter(([field]) => !words.includes(field))
    .flatMap(([field, value]) => {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      return value === true ? `--${field}` : [`--${field}`, text];
    });
  return [...options, ...words.flatMap((field) => input[field] ?? []).map(String)];
}

function besideOf(world: World, name: ToolName): Pick<Case, 'reference' | 'goal'> {
  const { sandbox, repository } = world;
  const [[rival, argsFor] = [], plain] = [PEER_CALLS[name], PLAIN_COMMANDS[name]];
  if (plain) {
    const reference = { name: plain, run: () => costOf(sandbox, plain.split(' ')) };
    return { reference, goal: WRAPPER_GOAL };
  }
  // knip and madge need a repository's dependencies, so `audit-peers` times them there.
  if (!rival || !argsFor || (repository && rival !== 'CodeGraph'))
    return { goal: ifSmall(world, GOALS.command) };
  const run = async (round: number) => {
    if (rival === 'CodeGraph') await world.peerIndex();
    return peer(rival, sandbox, argsFor(await world.sample(round)));
  };
  return { reference: { name: rival, run }, goal: rival === 'CodeGraph' ? QUERY_GOAL : GOALS.peer };
}

function indexCases(world: World): Case[] {
  const { sandbox, sample } = world;
  const codeGraph = (...args: string[]) => peer('CodeGraph', sandbox, args);
  const cold = { env: { TFORGE_HOME: join(sandbox.root, 'cold') }, hasPeak: true };
  const clear = (folder: string) => rmSync(folder, { recursive: true, force: true });
  const first: Case = {
    name: 'map index',
    variant: 'the first',
    goal: INDEX_GOAL,
    isCold: true,
    async run() {
      await sample(0);
      clear(cold.env.TFORGE_HOME);
      return tforge(sandbox, ['map', 'index'], cold);
    },
    reference: {
      name: 'CodeGraph',
      run() {
        clear(join(sandbox.project, '.codegraph'));
        return peer('CodeGraph', sandbox, ['init'], { hasPeak: true });
      },
    },
  };
  const afterAnEdit: Case = {
    name: 'map callers',
    variant: 'after an edit',
    goal: QUERY_GOAL,
    async run(round) {
      await world.peerIndex();
      const { name, file } = await sample(round);
      appendFileSync(join(sandbox.project, file), '\n');
      return tforge(sandbox, ['map', 'callers', name]);
    },
    reference: {
      name: 'CodeGraph',
      // Its query does not refresh, so it must sync first to give the same answer.
      async run(round) {
        const sync = await codeGraph('sync');
        const query = await codeGraph('callers', (await sample(round)).name);
        return { ...query, wallMs: sync.wallMs + query.wallMs, cpuMs: sync.cpuMs + query.cpuMs };
      },
    },
  };
  return [first, afterAnEdit].map((one) => ({ ...one, fitsAnyProject: true }));
}

/** Each tool of the registry, from the CLI and through a running MCP server. */
export const toolCases: Cases = (world) => {
  const { sandbox } = world;
  const inputs = toolInputs(world);
  const env = standIns(sandbox, 'outside', {
    ssh: 'for last; do :; done; exec sh -c "$last"',
    claude: `cat >/dev/null; ${CLAUDE_SAYS_DONE}`,
    biome: 'true',
  });
  const inputFor = async (name: ToolName, round: number) =>
    (await inputs[name]?.(await world.sample(round), round)) ?? {};
  const serverOf = (profile: string) =>
    lazy(async () => {
      const server = await connect(sandbox, profile, env);
      world.endings.push(server.close);
      return server;
    });
  const [full, usual] = [serverOf('full'), serverOf('default')];
  const warm = (tool: string, server: typeof full, make: (round: number) => Promise<Input>) => ({
    name: `mcp ${tool}`,
    async run(round: number) {
      const [input, { call }] = [await make(round), await server()];
      return call(tool, input);
    },
  });

  const cli = (Object.keys(inputs) as ToolName[]).map((tool): Case => {
    const name = CLI_NAMES[tool] ?? tool;
    return {
      name,
      fitsAnyProject: tool in CODE_INPUTS,
      ...besideOf(world, tool),
      async run(round) {
        const args = [...name.split(' '), ...(await argsOf(tool, await inputFor(tool, round)))];
        return tforge(sandbox, args, { env, mayFail: tool.startsWith('audit') });
      },
    };
  });
  const served = Object.entries({ ...PROFILES.default, ...PROFILES.full }).flatMap(
    ([name, source]): Case[] => {
      const tool = source as ToolName;
      if (!inputs[tool]) return [];
      const server = name in PROFILES.full ? full : usual;
      const goal = TOOLS[tool].effect === 'reads' ? ifSmall(world, GOALS.warmCall) : undefined;
      const one = warm(name, server, (round) => inputFor(tool, round));
      return [{ ...one, goal, fitsAnyProject: tool in CODE_INPUTS }];
    },
  );
  const callers = async (round: number) => ({
    query: 'callers',
    args: [(await world.sample(round)).name],
  });
  const start: Case = {
    name: 'mcp',
    variant: 'until it answers',
    goal: GOALS.command,
    async run() {
      const server = await connect(sandbox);
      await server.close();
      return server.start;
    },
  };
  return [
    ...indexCases(world),
    ...cli,
    start,
    ...served,
    { ...warm('map', usual, callers), goal: GOALS.warmCall, fitsAnyProject: true },
  ];
};
