import type { Estimate } from '@tf/forge';
import { plural, price, tokens } from '@tf/text/numbers';
import { printable, printLines } from '../ui/output.ts';
import { quoted } from './wording.ts';

export function printEstimate({
  tasks,
  verify,
  sharedTokens,
  cost,
  ceiling,
  gaps,
}: Estimate): void {
  const unpriced = [
    ...new Set(tasks.filter((task) => task.cost === undefined).map(({ model }) => model)),
  ];
  for (const gap of gaps) console.error(`warning: ${printable(gap)}`);
  printLines([
    `${plural(tasks.length, 'task')} to build, with about ${tokens(sharedTokens)} tokens of shared context.`,
    ...tasks.flatMap((task) => [
      `  ${task.id}: ${task.agent} on ${task.model}, about ${tokens(task.promptTokens)} tokens${task.cost === undefined ? '' : `, ${price(task.cost)}`}`,
      task.verify ? quoted(`check: ${task.verify}`, '    ') : '    no check',
    ]),
    verify && quoted(`Final check: ${verify}`),
    `Estimated cost: ${price(cost)} at list prices, if each task passes at once. Budgets allow up to ${price(ceiling)}.`,
    unpriced.length > 0 &&
      `That leaves out ${unpriced.join(' and ')}, for which no price is known. Set one in \`meter.prices\`.`,
    'Nothing was run.',
  ]);
}
