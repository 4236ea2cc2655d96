import type { Tool } from './tool.ts';

/**
 * The most that a tool can do. One that `reads` may be allowed without asking, so it runs no
 * command of the caller's, writes only tforge's own data and reaches no network. One that
 * `reaches` runs programs or uses the network, and so may do anything.
 */
export type Effect = 'reads' | 'writes' | 'reaches';

export interface Registered {
  effect: Effect;
  load(): Promise<Tool>;
}

const registered =
  (effect: Effect) =>
  (module: () => Promise<{ tool: Tool }>): Registered => ({
    effect,
    load: async () => (await module()).tool,
  });
const reads = registered('reads');
const writes = registered('writes');
const reaches = registered('reaches');

/** Every tool, by the words that run it after `tforge`. A module loads when its tool is needed. */
export const TOOLS = {
  read: reads(() => import('./tools/read.ts')),
  show: reads(() => import('./tools/show.ts')),

  'map find': reads(() => import('./tools/map/find.ts')),
  'map search': reads(() => import('./tools/map/search.ts')),
  'map sym': reads(() => import('./tools/map/sym.ts')),
  'map slice': reads(() => import('./tools/map/slice.ts')),
  'map callers': reads(() => import('./tools/map/callers.ts')),
  'map callees': reads(() => import('./tools/map/callees.ts')),
  'map impact': reads(() => import('./tools/map/impact.ts')),
  'map chain': reads(() => import('./tools/map/chain.ts')),
  'map imports': reads(() => import('./tools/map/imports.ts')),
  'map importers': reads(() => import('./tools/map/importers.ts')),
  'map tests': reads(() => import('./tools/map/tests.ts')),
  'map changed': reads(() => import('./tools/map/changed.ts')),
  'map tree': reads(() => import('./tools/map/tree.ts')),
  'map entries': reads(() => import('./tools/map/entries.ts')),
  'map rank': reads(() => import('./tools/map/rank.ts')),
  'map index': reads(() => import('./tools/map/build.ts')),

  'audit dead': reads(() => import('./tools/audit/dead.ts')),
  'audit breaking': reads(() => import('./tools/audit/breaking.ts')),
  'audit cycles': reads(() => import('./tools/audit/cycles.ts')),
  'audit hotspots': reads(() => import('./tools/audit/hotspots.ts')),
  'audit duplicates': reads(() => import('./tools/audit/duplicates.ts')),
  'audit routes': reads(() => import('./tools/audit/routes.ts')),
  'audit env': reads(() => import('./tools/audit/env.ts')),
  'audit config': reads(() => import('./tools/audit/config.ts')),
  'audit secrets': reads(() => import('./tools/audit/secrets.ts')),
  'audit docker': reads(() => import('./tools/audit/docker.ts')),
  'audit schema': reads(() => import('./tools/audit/schema.ts')),

  'edit replace': writes(() => import('./tools/edit/replace.ts')),
  'edit lines': writes(() => import('./tools/edit/lines.ts')),
  'edit insert': writes(() => import('./tools/edit/insert.ts')),
  'edit field': writes(() => import('./tools/edit/field.ts')),
  'edit move': writes(() => import('./tools/edit/move.ts')),
  'edit apply': writes(() => import('./tools/edit/apply.ts')),
  'edit undo': writes(() => import('./tools/edit/undo.ts')),

  'memory recall': reads(() => import('./tools/memory/recall.ts')),
  'memory get': reads(() => import('./tools/memory/get.ts')),
  'memory notes': reads(() => import('./tools/memory/list.ts')),
  'memory remember': writes(() => import('./tools/memory/remember.ts')),
  'memory forget': writes(() => import('./tools/memory/forget.ts')),

  'kit proj': reads(() => import('./tools/kit/proj.ts')),
  'kit check': reaches(() => import('./tools/kit/check.ts')),
  'kit test': reaches(() => import('./tools/kit/test.ts')),
  'kit fmt': reaches(() => import('./tools/kit/fmt.ts')),
  'kit deps': reaches(() => import('./tools/kit/deps.ts')),
  'kit diff': reaches(() => import('./tools/kit/diff.ts')),
  'kit debug': reaches(() => import('./tools/kit/debug.ts')),
  'kit ctx': reads(() => import('./tools/kit/ctx.ts')),
  'kit analog': reads(() => import('./tools/kit/analog.ts')),
  'kit patch': reaches(() => import('./tools/kit/patch.ts')),
  'kit batch': reads(() => import('./tools/kit/batch.ts')),
  'kit jx': reads(() => import('./tools/kit/jx.ts')),
  'kit tab': reads(() => import('./tools/kit/tab.ts')),
  'kit tally': reads(() => import('./tools/kit/tally.ts')),
  'kit pdf': reads(() => import('./tools/kit/pdf.ts')),
  'kit img': writes(() => import('./tools/kit/img.ts')),
  'kit eval': reaches(() => import('./tools/kit/eval.ts')),
  'kit http': reaches(() => import('./tools/kit/http.ts')),
  'kit web': reaches(() => import('./tools/kit/web.ts')),
  'kit ssh': reaches(() => import('./tools/kit/ssh.ts')),
  'kit port': reaches(() => import('./tools/kit/port.ts')),
  'kit distill': reaches(() => import('./tools/kit/distill.ts')),
  'kit route': reads(() => import('./tools/kit/route.ts')),
} satisfies Record<string, Registered>;

export type ToolName = keyof typeof TOOLS;

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

/** The commands that hold several tools, and what each is for. */
export const GROUPS = {
  map: 'Ask the code index.',
  audit: 'Find dead code, breaking changes, cycles, secrets and more.',
  edit: 'Edit code by symbol: all or nothing, and undoable.',
  kit: 'One call in place of five: for the project, the work, data and the outside.',
} satisfies Record<string, string>;

export type GroupName = keyof typeof GROUPS;

export const toolsIn = (group: GroupName): ToolName[] =>
  TOOL_NAMES.filter((name) => name.startsWith(`${group} `));

export const lastWord = (name: ToolName): string => name.slice(name.indexOf(' ') + 1);

export const onlyReads = (names: readonly ToolName[]): boolean =>
  names.every((name) => TOOLS[name].effect === 'reads');
