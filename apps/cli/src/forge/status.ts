import { loadPlan, readStatus } from '@tf/forge';
import { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { printJson, printLines } from '../ui/output.ts';
import { headline, summary, taskTable } from './report.ts';

export const statusCommand = () =>
  new Command('status')
    .description("show each task's state and spend")
    .addOption(jsonOption())
    .action(({ json }) => {
      const status = readStatus(loadPlan(process.cwd()));
      if (json) printJson(status);
      else printLines([taskTable(status), '', ...summary(status), headline(status)]);
    });
