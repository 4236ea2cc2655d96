import { agentsMdHost } from '@tf/agents-md';
import { codexHost } from '@tf/codex';
import { cursorHost } from '@tf/cursor';
import { geminiHost } from '@tf/gemini';
import { type Host, mcpClientHost } from '@tf/host';
import { openclawHost } from '@tf/openclaw';
import { opencodeHost } from '@tf/opencode';

/** Every host but Claude Code, whose plugin holds the programs that these run. */
export const HOSTS: Host[] = [
  codexHost,
  geminiHost,
  opencodeHost,
  openclawHost,
  cursorHost,
  agentsMdHost,
  mcpClientHost,
];
