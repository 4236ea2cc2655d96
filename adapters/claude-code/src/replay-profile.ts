import { posix } from 'node:path';
import type { HostProfile, LeanLevel } from '@tf/engine';
import { claudeCode } from '@tf/transcripts';
import { LEAN, toolsCalledFor } from './lean.ts';
import { parseResult } from './output.ts';
import { canFetch } from './stash-folder.ts';

/**
 * o200k tokens that each level takes off a first request through Claude Code 2.1.358. A test holds
 * them to what the real client sends.
 */
const LEAN_TOKENS: Record<LeanLevel, { main: number; subagent: number }> = {
  off: { main: 0, subagent: 0 },
  on: { main: 3380, subagent: 980 },
  balanced: { main: 6010, subagent: 2450 },
  max: { main: 7210, subagent: 2840 },
  ultra: { main: 8130, subagent: 3410 },
};

/** The o200k tokens of each deferred tool's definition. */
const TOOL_TOKENS: Record<string, number> = {
  Agent: 1167,
  AskUserQuestion: 1200,
  Edit: 214,
  ListAgents: 438,
  Read: 496,
  ReportFindings: 552,
  ScheduleWakeup: 1073,
  Skill: 398,
  Workflow: 1333,
  Write: 142,
};

/** The o200k tokens of each built-in skill's description. */
const SKILL_TOKENS: Record<string, number> = {
  'claude-api': 317,
  'code-review': 255,
  dataviz: 327,
  'fewer-permission-prompts': 31,
  init: 13,
  'keybindings-help': 53,
  loop: 88,
  'plugin-authoring': 62,
  run: 78,
  'security-review': 13,
  simplify: 39,
  'update-config': 150,
  'workflow-authoring': 45,
};

/** What a level takes off a first request, less the descriptions that the user keeps. */
export function leanTokensOf(
  level: LeanLevel,
  agent: 'main' | 'subagent',
  keptSkills: readonly string[],
): number {
  const { namesBuiltInSkills, droppedAttachments } = LEAN[level];
  const canKeep = namesBuiltInSkills && !droppedAttachments.includes('skill_listing');
  const kept = Object.entries(SKILL_TOKENS).filter(
    ([name]) => canKeep && keptSkills.includes(name),
  );
  return kept.reduce((left, [, tokens]) => left - tokens, LEAN_TOKENS[level][agent]);
}

export const replayProfile: HostProfile = {
  leanTokens: (level, { agentId }, kept) =>
    leanTokensOf(level, agentId ? 'subagent' : 'main', kept),
  deferredTools: (level) => new Map(LEAN[level].deferredTools.map((t) => [t, TOOL_TOKENS[t] ?? 0])),
  toolsCalledFor,
  completedTasks: claudeCode.completedTasks,
  choosesCache: true,
  currentName: (tool) => (tool === 'Task' ? 'Agent' : tool),
  rulesFrameChars: 170,
  stashFolder: ({ cwd, sessionId }) =>
    posix.join('/home/user/.claude/projects', cwd.replace(/\W/g, '-'), sessionId, 'tool-results'),
  outputOf({ action }, { text, isError, isOpaque }) {
    const result = isOpaque ? undefined : parseResult(action, text, isError);
    return result?.savedAt ? undefined : result;
  },
  canFetch,
};
