import { CHARS_PER_O200K, type LeanLevel, rulesFor, type SessionContext } from '@tf/engine';
import type { LedgerEntry, PrefixChange } from '@tf/engine/ledger';
import { LEAN, type Lean } from './lean.ts';
import type { Call } from './protocol.ts';
import { leanTokensOf, replayProfile } from './replay-profile.ts';

const hasToolSearch = (): boolean => !/^(false|0)$/i.test(process.env.ENABLE_TOOL_SEARCH ?? '');

/** What this session's rules and lean do to every request, for `tforge gain`. */
export function prefixChange(context: SessionContext, lean: Lean = LEAN.off): PrefixChange {
  const level = lean === LEAN.off ? 'off' : context.config.lean;
  const text = rulesFor(context);
  const rules = text
    ? -Math.round((text.length + replayProfile.rulesFrameChars) / CHARS_PER_O200K)
    : 0;
  let kept = 0;
  for (const [tool, tokens] of replayProfile.deferredTools(level))
    if (!hasToolSearch() || !lean.deferredTools.includes(tool)) kept += tokens;
  const changeFor = (agent: keyof PrefixChange) => ({
    rules,
    lean: Math.max(0, leanTokensOf(level, agent, context.config.keepSkills) - kept),
  });
  return { main: changeFor('main'), subagent: changeFor('subagent') };
}

/** The size of the definitions of some tools that a level defers. */
export function definitionChars(level: LeanLevel, tools: readonly string[]): number {
  const sizes = replayProfile.deferredTools(level);
  const tokens = tools.reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0);
  return Math.round(tokens * CHARS_PER_O200K);
}

/** The ledger's entry for a call that loads tools which lean had deferred. */
export function loadIn(
  { config }: SessionContext,
  lean: Lean,
  { tool, input }: Call,
): LedgerEntry | undefined {
  const words = tool === 'ToolSearch' ? String(input.query).split(/\W+/) : [];
  const loaded = lean.deferredTools.filter((name) => words.includes(name));
  if (loaded.length === 0) return undefined;
  return { type: 'load', chars: definitionChars(config.lean, loaded) };
}
