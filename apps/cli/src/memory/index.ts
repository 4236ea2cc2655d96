import { cli } from '../code/index.ts';
import { loadProgram } from '../code/programs.ts';
import type { CommandTable } from '../command-table.ts';

export const memoryCommands: CommandTable = {
  recall: async () => loadProgram('recall', 'recall').recallCommand(cli.createCommand),
  remember: () => loadProgram('tools', 'remember').toolCommand('memory remember', cli),
  forget: () => loadProgram('tools', 'forget').toolCommand('memory forget', cli),
  notes: async () => (await import('./notes.ts')).notesCommand(),
  resume: async () => (await import('./resume.ts')).resumeCommand(),
  handoff: async () => (await import('./resume.ts')).handoffCommand(),
  purge: async () => (await import('./purge.ts')).purgeCommand(),
};
