import { symbol } from '../../query-fields.ts';
import { defineTool } from '../../tool.ts';
import { tool as read } from '../read.ts';

export const tool = defineTool({
  summary: "A definition's source, with line numbers.",
  input: { symbol },
  words: ['symbol'],
  budget: 'readBudget',
  run: ({ symbol }, context) => read.run({ targets: [symbol] }, context),
});
