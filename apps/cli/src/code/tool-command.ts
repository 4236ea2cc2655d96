import { buffer, text } from 'node:stream/consumers';
import { isatty } from 'node:tty';
import {
  dashed,
  type Field,
  fieldsOf,
  GROUPS,
  type GroupName,
  Kit,
  lastWord,
  shapeOf,
  TOOLS,
  type Tool,
  type ToolName,
  toolsIn,
  wordFields,
} from '@tf/kit';
import { Command } from 'commander';
import { cliHost as host } from './host.ts';
import { showProgress } from './progress.ts';

/** Help is in lower case with no full stop, as for the other commands. */
const asHelp = (sentence: string): string =>
  sentence.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '');

function addOption(command: Command, { name, kind, description }: Field, isPiped: boolean): void {
  const flag = `--${dashed(name)}`;
  const help = isPiped ? `${description} (default: stdin)` : description;
  if (kind === 'flag') command.option(flag, help);
  else if (kind === 'count') command.option(`${flag} <n>`, help, Number);
  else if (kind === 'texts')
    command.option(`${flag} <text>`, help, (one, earlier: string[] = []) => [...earlier, one]);
  else command.option(`${flag} <${kind}>`, help);
}

function parseJson(source: string, name: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new Error(`The ${name} are not valid JSON: ${(error as Error).message}.`);
  }
}

async function inputOf(tool: Tool, command: Command): Promise<Record<string, unknown>> {
  const { json: _, ...input } = command.opts();
  for (const [at, { name }] of wordFields(tool).entries()) input[name] = command.processedArgs[at];
  if (tool.stdin && input[tool.stdin] === undefined) {
    if (process.stdin.isTTY)
      throw new Error(`Give the ${tool.stdin} on stdin, or with --${tool.stdin}.`);
    input[tool.stdin] = await text(process.stdin);
  }
  for (const { name, kind } of fieldsOf(tool.input)) {
    if (kind === 'json' && input[name] !== undefined) input[name] = parseJson(input[name], name);
  }
  return input;
}

async function run(name: ToolName, tool: Tool, command: Command): Promise<void> {
  const input = await inputOf(tool, command);
  const progress = showProgress();
  const piped = isatty(0) ? undefined : () => buffer(process.stdin);
  const kit = new Kit({ cwd: process.cwd(), host, onProgress: progress.update, piped });
  try {
    const reply = await kit.call(name, input).finally(progress.clear);
    const output = command.opts().json ? JSON.stringify(reply.data, null, 2) : await reply.text();
    process.stdout.write(`${output}\n`);
    if (reply.isPartial || reply.hasFailed) process.exitCode = 1;
  } finally {
    kit.close();
  }
}

/** A tool of the registry as a command. */
export async function toolCommand(name: ToolName): Promise<Command> {
  const tool = await TOOLS[name].load();
  const command = new Command(lastWord(name)).description(asHelp(tool.summary));
  for (const { name: word, kind, isRequired, description } of wordFields(tool)) {
    const shown = kind === 'texts' ? `${word}...` : word;
    command.argument(isRequired ? `<${shown}>` : `[${shown}]`, description);
  }
  for (const field of fieldsOf(shapeOf(tool))) {
    if (!tool.words?.includes(field.name)) addOption(command, field, field.name === tool.stdin);
  }
  return command.option('--json', 'print JSON').action(() => run(name, tool, command));
}

/** A group of tools as a command. Only the tool that is about to run is loaded. */
export async function groupCommand(group: GroupName): Promise<Command> {
  const command = new Command(group).description(asHelp(GROUPS[group]));
  const all = toolsIn(group);
  const named = all.filter((name) => name === process.argv.slice(2, 4).join(' '));
  for (const name of named.length > 0 ? named : all) command.addCommand(await toolCommand(name));
  return command;
}
