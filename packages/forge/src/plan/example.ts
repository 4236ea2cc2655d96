import type { PlanFile } from './schema.ts';

export const EXAMPLE_PLAN: PlanFile = {
  version: 1,
  goal: 'A command that totals a CSV file of expenses by month',
  context: ['src/contracts.ts', '.forge/cheats/csv-parse.md'],
  verify: 'npx tsc --noEmit && npx vitest run',
  budgetUsd: 10,
  defaults: { model: 'sonnet', retries: 2 },
  tasks: [
    {
      id: 'parse-tests',
      spec: 'Write vitest tests for parseExpenses in src/parse.ts, from its contract: quoted commas, an empty file, and a bad date, which throws with its line number.',
      files: ['src/parse.test.ts'],
      model: 'haiku',
    },
    {
      id: 'parse',
      spec: 'Implement parseExpenses to its contract, with csv-parse.',
      files: ['src/parse.ts'],
      reads: ['src/parse.test.ts'],
      deps: ['parse-tests'],
      verify: 'npx vitest run src/parse.test.ts',
    },
    {
      id: 'cli',
      spec: 'Read the file named by the first argument, and print a line for each month, oldest first: "2027-01 12.50".',
      files: ['src/cli.ts'],
      reads: ['src/parse.ts#parseExpenses'],
      deps: ['parse'],
      verify: 'npx tsc --noEmit',
    },
  ],
};
