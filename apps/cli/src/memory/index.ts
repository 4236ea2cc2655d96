import type { CommandTable } from '../command-table.ts';

export const memoryCommands: CommandTable = {
  recall: async () => (await import('./recall.ts')).recallCommand(),
  remember: async () => (await import('../code/tool-command.ts')).toolCommand('memory remember'),
  forget: async () => (await import('../code/tool-command.ts')).toolCommand('memory forget'),
  notes: async () => (await import('./notes.ts')).notesCommand(),
  resume: async () => (await import('./resume.ts')).resumeCommand(),
  handoff: async () => (await import('./resume.ts')).handoffCommand(),
  purge: async () => (await import('./purge.ts')).purgeCommand(),
};
