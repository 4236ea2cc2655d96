import type { On } from './host.ts';
import { registerMemory } from './memory-hooks.ts';
import { registerPrompt } from './prompt-hooks.ts';
import { registerPrune } from './prune-hooks.ts';
import { registerSession } from './session-hooks.ts';
import { registerTools } from './tool-hooks.ts';

/** The mod. It runs inside Claude Code with no Node APIs, and relays events to the engine. */
export function register(on: On): void {
  registerSession(on);
  registerPrompt(on);
  registerTools(on);
  registerPrune(on);
  registerMemory(on);
}
