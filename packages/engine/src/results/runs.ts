import { type Compaction, compact, delta, type Run } from '@tf/compactors';
import { parseCommand, type Segment } from '@tf/shell';
import { countLines } from '@tf/text';
import type { Config } from '../config/schema.ts';
import { isCommandLeftAlone } from '../leave-alone.ts';
import { compactorChoice } from './compactor-choice.ts';
import type { Output, Shortener, Shortening } from './finished.ts';

/** The count with which a compaction may end. It opens the footer, to save a line of tokens. */
const CLOSING_COUNT = /^\[tforge: (\d+ lines? cut(?: \(.*\))?)\]$/;

function asShortening(output: string, { compactor, text, isLossless }: Compaction): Shortening {
  const named = { mechanism: /\bcap-/.test(compactor) ? 'caps' : 'compaction', by: compactor };
  if (isLossless) return { ...named, text };
  const lastLine = text.trimEnd().lastIndexOf('\n') + 1;
  const count = CLOSING_COUNT.exec(text.slice(lastLine).trimEnd())?.[1];
  if (count) return { ...named, text: text.slice(0, lastLine), summary: count };
  return { ...named, text, summary: `shortened from ${countLines(output)} lines` };
}

/** What the compactors make of a command's output, under the user's settings. */
export function compactRun(run: Run, config: Config): Shortening | undefined {
  if (!config.compaction.enabled || isCommandLeftAlone(config, run.command)) return undefined;
  const compaction = compact(run, compactorChoice(config));
  return compaction && asShortening(run.output, compaction);
}

const runOf = (command: string, { text, exitCode }: Output): Run => ({
  command,
  exitCode,
  output: text,
});

export const compaction: Shortener = ({ context, call: { action }, output }) =>
  action.kind === 'shell' ? compactRun(runOf(action.command, output), context.config) : undefined;

/** Programs that only show text, so that their output has no verdict to keep. */
const LOOKERS = new Set('cd echo cat nl head tail sed grep rg ls find sort uniq jq'.split(' '));

const onlyLooks = ({ program, args }: Segment): boolean =>
  program === 'git' ? ['diff', 'show', 'log'].includes(args[0] ?? '') : LOOKERS.has(program);

export const repeatedRun: Shortener = ({ context, call: { action }, output, request, earlier }) => {
  if (action.kind !== 'shell' || request || !earlier) return undefined;
  const { command } = action;
  const repeated = { mechanism: 'deltas', leansBack: true };
  const isSame = output.text.trim() === earlier.output.text.trim() && output.exitCode === 0;
  if (isSame && !earlier.wasShortened && parseCommand(command)?.every(onlyLooks)) {
    const summary = `${countLines(output.text)} lines, unchanged since your earlier run`;
    return { ...repeated, by: 'unchanged', text: '', summary };
  }
  const choice = compactorChoice(context.config);
  const changes = delta(runOf(command, earlier.output), runOf(command, output), choice);
  const summary = 'the verdict, and what changed since your earlier run';
  return changes && { ...repeated, by: changes.compactor, text: changes.text, summary };
};
