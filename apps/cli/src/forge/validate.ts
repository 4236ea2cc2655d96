import { loadPlan, PlanError } from '@tf/forge';
import { plural } from '@tf/text/numbers';
import { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { printJson, printLines } from '../ui/output.ts';
import { printWarnings } from './wording.ts';

function validate({ json }: { json?: boolean }): void {
  try {
    const plan = loadPlan(process.cwd());
    const { tasks, warnings } = plan;
    if (json) {
      printJson({ valid: true, order: tasks.map(({ id }) => id), problems: [], warnings });
      return;
    }
    printWarnings(plan);
    const width = String(tasks.length).length + 2;
    printLines([
      `The plan is valid. Its ${plural(tasks.length, 'task')}, in order:`,
      ...tasks.map(
        ({ id, deps }, n) =>
          `${String(n + 1).padStart(width)}. ${id}${deps.length > 0 ? ` (after ${deps.join(', ')})` : ''}`,
      ),
    ]);
  } catch (error) {
    if (json && error instanceof PlanError)
      printJson({ valid: false, order: [], problems: error.problems, warnings: [] });
    throw error;
  }
}

export const validateCommand = () =>
  new Command('validate')
    .description('check the plan, and print its tasks in order')
    .addOption(jsonOption())
    .action(validate);
