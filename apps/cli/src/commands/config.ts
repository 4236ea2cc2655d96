import {
  configFile,
  configJsonSchema,
  configTable,
  defaultConfig,
  flatten,
  loadConfig,
  setConfig,
} from '@tf/engine';
import { Command } from 'commander';
import { type ChangeOptions, jsonOption, placeOf, projectOption } from '../options.ts';
import { printJson } from '../ui/output.ts';
import { table } from '../ui/table.ts';

/** `false`, `12` and `["a"]` are JSON. Anything else is a word, or one item of a list. */
function parseValue(key: string, typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return Array.isArray(new Map(flatten(defaultConfig())).get(key)) ? [typed] : typed;
  }
}

export function saveSetting(key: string, value: unknown, options: ChangeOptions): void {
  const { scope, cwd } = placeOf(options);
  const file = setConfig(key, value, scope, cwd);
  const what =
    value === undefined ? `Removed ${key} from` : `Set ${key} to ${JSON.stringify(value)} in`;
  console.log(`${what} ${file}. It holds from the next session.`);
}

function list({ json }: { json?: boolean }): void {
  const config = loadConfig(process.cwd());
  const rows = flatten(config).map(([key, value]) => [key, JSON.stringify(value)]);
  if (json) printJson(config);
  else console.log(table([], rows, 2));
}

function get(key: string): void {
  const value = new Map(flatten(loadConfig(process.cwd()))).get(key);
  if (value === undefined)
    throw new Error(`"${key}" is not a setting. \`tforge config list\` shows them all.`);
  console.log(typeof value === 'string' ? value : JSON.stringify(value));
}

export function configCommand(): Command {
  const config = new Command('config').description('show or change settings');
  config
    .command('list', { isDefault: true })
    .description('show every setting')
    .addOption(jsonOption())
    .action(list);
  config.command('get <key>').description('show one setting').action(get);
  config
    .command('set <key> <value>')
    .description('change a setting')
    .addOption(projectOption())
    .action((key, value, options) => saveSetting(key, parseValue(key, value), options));
  config
    .command('unset <key>')
    .description('go back to the default')
    .addOption(projectOption())
    .action((key, options) => saveSetting(key, undefined, options));
  config
    .command('path')
    .description('print the path of the settings file')
    .addOption(projectOption())
    .action((options) => console.log(configFile(placeOf(options).scope, process.cwd())));
  config
    .command('schema')
    .description('print the JSON Schema of the settings')
    .option('--markdown', 'print a table instead')
    .action(({ markdown }) =>
      markdown ? console.log(configTable()) : printJson(configJsonSchema()),
    );
  return config;
}
