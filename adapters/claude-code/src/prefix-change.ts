import { rulesFor, type SessionContext } from '@tf/engine';
import type { LedgerEntry, PrefixChange } from '@tf/engine/ledger';
import { LEAN, type Lean } from './lean.ts';
import type { Call } from './protocol.ts';
import { LEAN_TOKENS, replayProfile } from './replay-profile.ts';

/** In the client's own prose and tool definitions. */
const CHARS_PER_O200K = 4.4;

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
    lean: Math.max(0, LEAN_TOKENS[level][agent] - kept),
  });
  return { main: changeFor('main'), subagent: changeFor('subagent') };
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
  const sizes = replayProfile.deferredTools(config.lean);
  const tokens = loaded.reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0);
  return { type: 'load', chars: Math.round(tokens * CHARS_PER_O200K) };
}
