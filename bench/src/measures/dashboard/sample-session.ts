import { join } from 'node:path';
import { digest, type LedgerEntry, type LedgerLine, stashFileName } from '@tf/engine';
import { jsonLines, replyRow, userRow } from '../../harness/transcript.ts';
import { pick, type Step, stepIn } from './sample-work.ts';

export interface SessionPlan {
  id: string;
  cwd: string;
  /** When it begins, and the time between two requests. */
  at: number;
  paceMs: number;
  requests: number;
  prompts: readonly string[];
  model: string;
  agentId?: string;
  /** Where tforge stashes. Without it, the session ran without tforge. */
  stashFolder?: string;
  random(): number;
}

export interface MadeUpSession {
  transcript: string;
  ledger: LedgerLine[];
  stash: Map<string, string>;
}

const PREFIX_TOKENS = 19_000;
const CHARS_PER_TOKEN = 3;
const PRUNE_AT = 125_000;
const COMPACT_AT = 420_000;
const TURN_REQUESTS = 30;
const BREAKS_MS = [0, 7 * 60_000, 9 * 60_000];

/** A Claude Code session whose context grows, is cut back and misses the cache as real ones do. */
export function madeUpSession(plan: SessionPlan): MadeUpSession {
  const { id: sessionId, cwd, model, agentId, stashFolder, random } = plan;
  const [rows, ledger, stash] = [[] as object[], [] as LedgerLine[], new Map<string, string>()];
  let [at, cached, fresh] = [plan.at, 0, PREFIX_TOKENS];

  function add(row: object): void {
    const uuid = `${agentId ?? sessionId}-${rows.length}`;
    const parentUuid = rows.length > 0 ? `${agentId ?? sessionId}-${rows.length - 1}` : null;
    const timestamp = new Date(at).toISOString();
    rows.push({
      ...row,
      uuid,
      parentUuid,
      isSidechain: !!agentId,
      agentId,
      cwd,
      sessionId,
      timestamp,
    });
  }
  const log = (entry: LedgerEntry) =>
    stashFolder && ledger.push({ ...entry, at: at + 1, session: sessionId });

  function shown({ result, shortened, mechanism = 'compaction' }: Step): string {
    if (!stashFolder || !shortened) return result;
    const file = join(stashFolder, stashFileName(digest(result)));
    stash.set(file, result);
    const cut = result.split('\n').length - shortened.split('\n').length;
    const text = `${shortened}\n[tforge: ${cut} lines cut. For all of it, Read ${file}]`;
    log({
      type: 'compact',
      mechanism,
      compactor: 'sample',
      charsBefore: result.length,
      charsAfter: text.length,
    });
    return text;
  }

  function cutBack(): void {
    const context = cached + fresh;
    if (context < (stashFolder ? PRUNE_AT : COMPACT_AT)) return;
    const kept = Math.round(context * (stashFolder ? 0.62 : 0.1));
    log({ type: 'prune', reason: 'pays', calls: 40, tokens: context - kept });
    add({ type: 'system', subtype: 'compact_boundary' });
    [cached, fresh] = [PREFIX_TOKENS, kept - PREFIX_TOKENS];
  }

  const prefix = { main: { lean: 3400, rules: -300 }, subagent: { lean: 1000, rules: -300 } };
  if (!agentId) log({ type: 'start', host: 'claude-code', mode: 'mod', prefix });
  for (let request = 0; request < plan.requests; request++) {
    if (request % TURN_REQUESTS === 0) {
      const pause = request > 0 ? pick(BREAKS_MS, random) : 0;
      if (pause) [at, cached, fresh] = [at + pause, 0, cached + fresh];
      add(userRow(plan.prompts[(request / TURN_REQUESTS) % plan.prompts.length] ?? ''));
    }
    cutBack();
    at += plan.paceMs;
    const step = stepIn(cwd, random);
    const id = `${agentId ?? sessionId}-${request}`;
    const thinking = 'Weighing the next step. '.repeat(Math.floor(random() * 50));
    const content = [
      { type: 'thinking', thinking, signature: '' },
      { type: 'tool_use', id, name: step.tool, input: step.input },
    ];
    const output = Math.round(JSON.stringify(content).length / CHARS_PER_TOKEN);
    add(
      replyRow({ id: `msg_${id}`, model, content, input: 4, read: cached, write5m: fresh, output }),
    );
    const result = shown(step);
    add(userRow([{ type: 'tool_result', tool_use_id: id, content: result }]));
    [cached, fresh] = [cached + fresh, output + Math.round(result.length / CHARS_PER_TOKEN)];
  }
  return { transcript: jsonLines(rows), ledger, stash };
}
