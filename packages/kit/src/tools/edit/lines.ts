import * as z from 'zod/mini';
import { applyEdits } from '../../editing.ts';
import { about, text } from '../../fields.ts';
import { symbol } from '../../query-fields.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Replace some text inside a definition.',
  input: {
    symbol,
    old: text('text that stands once in the definition'),
    text: about('what takes its place', z.string()),
  },
  words: ['symbol'],
  run: ({ symbol, old, text }, context) =>
    applyEdits([{ op: 'lines', symbol, old, text }], context),
});
