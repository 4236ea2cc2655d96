import { EXAMPLE_PLAN, PLAN_FILE, planJsonSchema } from '@tf/forge';
import { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { printJson } from '../ui/output.ts';

export const planCommand = () =>
  new Command('plan')
    .description(`print an example of ${PLAN_FILE}`)
    .option('--schema', "print the plan's JSON Schema instead")
    .addOption(jsonOption().hideHelp())
    .action(({ schema }) => printJson(schema ? planJsonSchema() : EXAMPLE_PLAN));
