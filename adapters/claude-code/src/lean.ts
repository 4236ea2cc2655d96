import type { LeanLevel } from '@tf/engine';

/** What a lean level changes in the fixed prefix. */
export interface Lean {
  /** Tools that wait behind ToolSearch until the model asks for them. */
  deferredTools: string[];
  /** Built-in skills are listed by name, with no description. */
  namesBuiltInSkills: boolean;
  /** Sections of the system prompt that are left out. */
  droppedSections: string[];
  /** Text that the host attaches to the first message, and that is left out. */
  droppedAttachments: string[];
}

const off: Lean = {
  deferredTools: [],
  namesBuiltInSkills: false,
  droppedSections: [],
  droppedAttachments: [],
};

// Workflow goes first at every level: its text grows by 4k tokens when its skill is out of reach.
const on: Lean = {
  ...off,
  deferredTools: ['Workflow', 'ScheduleWakeup', 'ReportFindings', 'ListAgents'],
};

const balanced: Lean = {
  ...on,
  deferredTools: [...on.deferredTools, 'Agent'],
  namesBuiltInSkills: true,
};

const max: Lean = {
  ...balanced,
  deferredTools: [...balanced.deferredTools, 'Skill', 'AskUserQuestion'],
  droppedSections: ['memory'],
  droppedAttachments: ['agent_listing_delta'],
};

const ultra: Lean = {
  ...max,
  deferredTools: [...max.deferredTools, 'Read', 'Edit', 'Write'],
  droppedAttachments: [...max.droppedAttachments, 'skill_listing'],
};

export const LEAN: Record<LeanLevel, Lean> = { off, on, balanced, max, ultra };

const CALLS_FOR: Record<string, RegExp> = {
  Agent: /\b(sub-?agents?|(parallel|background|explore) agents?|agents? in parallel)\b/i,
  Workflow: /\b((use|run) (a|the) workflow|ultracode)\b/i,
};

/** The tools that a prompt asks for in so many words. Deferring one would only cost a request. */
export const toolsCalledFor = (prompt: string): string[] =>
  Object.entries(CALLS_FOR).flatMap(([tool, words]) => (words.test(prompt) ? [tool] : []));

/** The skills that 2.1.358 lists by itself. The mod asks the client; settings need the names. */
export const BUILT_IN_SKILLS = [
  'claude-api',
  'code-review',
  'dataviz',
  'fewer-permission-prompts',
  'init',
  'keybindings-help',
  'loop',
  'plugin-authoring',
  'run',
  'security-review',
  'simplify',
  'update-config',
  'workflow-authoring',
];
