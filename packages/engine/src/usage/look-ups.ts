import { basename } from 'node:path';
import type { ToolCall } from '@tf/transcripts';
import { footprintOf } from '../footprint.ts';
import { mcpToolOf, sourcesIn } from './call-names.ts';
import type { Step } from './lifetimes.ts';

const SEARCH_TOOLS = /^(Grep|Glob|LS|glob|grep_search|search_file_content|list_directory)$/;
const SEARCHERS = /^(e?grep|rg|ag|find|fd|ls|tree)$/;
const OWN_COMMANDS = new Set(['map', 'read', 'edit', 'show']);

/** The name of the tforge tool that a call uses, if it uses one. */
export function ownToolIn(call: ToolCall): string | undefined {
  const mcp = mcpToolOf(call);
  if (mcp) return /tforge/i.test(mcp.server) ? mcp.name : undefined;
  return sourcesIn(call)
    .map(({ program, args }) => (program === 'node' ? args : [program, ...args]))
    .find(
      ([program = '', name = '']) =>
        /(^|[\\/])tforge(\.\w+)?$/.test(program) && OWN_COMMANDS.has(name),
    )?.[1];
}

export interface LookUp {
  isSearch: boolean;
  /** The files that it shows. */
  files: string[];
}

/** What a call looks at in the code. Undefined if it does anything else. */
export function lookUpIn(call: ToolCall, cwd: string): LookUp | undefined {
  if (SEARCH_TOOLS.test(call.tool)) return { isSearch: true, files: [] };
  if (call.action.kind !== 'read' && call.action.kind !== 'shell') return undefined;
  const { views, changes } = footprintOf(call, cwd);
  const programs = sourcesIn(call).map(({ program }) => program);
  const isSearch = programs.some((program) => SEARCHERS.test(program));
  const onlyLooks = programs.every(
    (name) => SEARCHERS.test(name) || /^(cat|nl|head|tail|sed|wc)$/.test(name),
  );
  if (changes.length > 0 || !onlyLooks || (!isSearch && views.length === 0)) return undefined;
  return { isSearch, files: views.map(({ path }) => path) };
}

export type ChainKind = 'search-then-read' | 'same-file' | 'file-by-file';

/** The one call that does the work of each kind of chain. */
export const ONE_CALL: Record<ChainKind, string> = {
  'search-then-read': 'tforge read SYMBOL',
  'same-file': 'tforge read FILE#A FILE#B',
  'file-by-file': 'tforge read FILE FILE',
};

function lookUpsOf({ request: { calls } }: Step, cwd: string): LookUp[] | undefined {
  const lookUps = calls.flatMap((call) => lookUpIn(call, cwd) ?? []);
  return calls.length > 0 && lookUps.length === calls.length ? lookUps : undefined;
}

/** How a request only went on with the look-up of the one before, if it did. */
export function linkOf(before: Step, step: Step, cwd: string): ChainKind | undefined {
  const later = step.followsPrompt ? undefined : lookUpsOf(step, cwd);
  const earlier = later && lookUpsOf(before, cwd);
  if (!earlier || later.some(({ isSearch }) => isSearch)) return undefined;
  const files = later.flatMap((lookUp) => lookUp.files);
  const seen = earlier.flatMap((lookUp) => lookUp.files);
  const wasNamed = (file: string) =>
    before.results.some(({ result }) => result.text.includes(basename(file).replace(/\.\w+$/, '')));
  if (files.every((file) => seen.includes(file))) return 'same-file';
  if (earlier.some(({ isSearch }) => isSearch))
    return files.every(wasNamed) ? 'search-then-read' : undefined;
  // A file that the last one led to could not have been asked for with it.
  return files.some(wasNamed) ? undefined : 'file-by-file';
}
