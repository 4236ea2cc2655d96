import type { Command, Option } from 'commander';

export interface Candidate {
  word: string;
  help?: string;
}

/** What may be typed next. With `takesFiles`, the shell offers paths where no word fits. */
export interface Candidates {
  words: Candidate[];
  takesFiles: boolean;
}

interface Position {
  command: Command;
  /** How many of the command's arguments are typed already. */
  operands: number;
  /** The option whose value comes next. */
  awaiting?: Option;
  /** `--` has been typed, so the rest is not tforge's. */
  isPastOptions?: boolean;
}

/** Those of its default subcommand if it has one, whose name commander has no getter for. */
function optionsOf(command: Command): Option[] {
  const { _defaultCommandName: name } = command as { _defaultCommandName?: string };
  const taker = command.commands.find((child) => child.name() === name) ?? command;
  return taker.createHelp().visibleOptions(taker);
}

const optionNamed = (command: Command, flag: string) =>
  optionsOf(command).find(({ long, short }) => flag === long || flag === short);

function step(position: Position, word: string): Position {
  const { command, operands, awaiting, isPastOptions } = position;
  if (isPastOptions || word === '--') return { command, operands, isPastOptions: true };
  if (awaiting) return { command, operands };
  if (word.startsWith('-')) {
    const option = optionNamed(command, word);
    return { command, operands, awaiting: option?.required ? option : undefined };
  }
  const child = operands === 0 && command.commands.find((one) => one.name() === word);
  return child ? { command: child, operands: 0 } : { command, operands: operands + 1 };
}

const valuesOf = (taker?: { argChoices?: string[] }): Candidates => ({
  words: (taker?.argChoices ?? []).map((word) => ({ word })),
  takesFiles: taker !== undefined && !taker.argChoices,
});

function operandsAt({ command, operands }: Position): Candidates {
  const last = command.registeredArguments.at(-1);
  const values = valuesOf(
    command.registeredArguments[operands] ?? (last?.variadic ? last : undefined),
  );
  const children = operands === 0 ? command.createHelp().visibleCommands(command) : [];
  const names = children.map((child) => ({ word: child.name(), help: child.description() }));
  return { ...values, words: [...names, ...values.words] };
}

function flagsOf(command: Command): Candidates {
  const words = optionsOf(command).flatMap(({ long, description }) =>
    long ? [{ word: long, help: description }] : [],
  );
  return { words, takesFiles: false };
}

function candidatesAt(position: Position, begun: string): Candidates {
  if (position.isPastOptions) return { words: [], takesFiles: true };
  if (position.awaiting) return valuesOf(position.awaiting);
  return begun.startsWith('-') ? flagsOf(position.command) : operandsAt(position);
}

/** `typed` is the words after the program's name. The last, perhaps empty, is being completed. */
export function complete(program: Command, typed: readonly string[]): Candidates {
  const last = typed.at(-1) ?? '';
  const joined = /^(--[^=]+)=(.*)/.exec(last)?.slice(1) ?? [last];
  const before = [...typed.slice(0, -1), ...joined];
  const begun = before.pop() ?? '';
  const position = before.reduce(step, { command: program, operands: 0 });
  const { words, takesFiles } = candidatesAt(position, begun);
  return { words: words.filter(({ word }) => word.startsWith(begun)), takesFiles };
}
