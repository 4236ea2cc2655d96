import type { CommandTable } from '../command-table.ts';

export const forgeCommands: CommandTable = {
  plan: async () => (await import('./plan.ts')).planCommand(),
  validate: async () => (await import('./validate.ts')).validateCommand(),
  run: async () => (await import('./run.ts')).runCommand(),
  wait: async () => (await import('./wait.ts')).waitCommand(),
  stop: async () => (await import('./wait.ts')).stopCommand(),
  status: async () => (await import('./status.ts')).statusCommand(),
  prompt: async () => (await import('./prompt.ts')).promptCommand(),
};
