import type { CommandTable } from '../command-table.ts';

export const memoryCommands: CommandTable = {
  recall: async () => (await import('./recall.ts')).recallCommand(),
  remember: async () => (await import('./notes.ts')).rememberCommand(),
  forget: async () => (await import('./notes.ts')).forgetCommand(),
  notes: async () => (await import('./notes.ts')).notesCommand(),
  resume: async () => (await import('./resume.ts')).resumeCommand(),
  handoff: async () => (await import('./resume.ts')).handoffCommand(),
};
