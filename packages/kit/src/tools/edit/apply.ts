import type { Edit } from '@tf/codemap/edit';
import * as z from 'zod/mini';
import { applyEdits } from '../../editing.ts';
import { about } from '../../fields.ts';
import { defineTool } from '../../tool.ts';

/** One flat shape takes a third of the tokens that a union of the six would. */
const flatEdit = z.strictObject({
  op: z.enum(['replace', 'lines', 'before', 'after', 'field', 'move']),
  symbol: z.string(),
  text: z.optional(z.string()),
  old: z.optional(z.string()),
  to: z.optional(z.string()),
});

function toEdit(flat: z.output<typeof flatEdit>, at: number): Edit {
  const { op, symbol } = flat;
  const need = (key: 'text' | 'old' | 'to', mayBeEmpty = false): string => {
    const value = flat[key];
    if (value === undefined || (value === '' && !mayBeEmpty))
      throw new Error(`Nothing was changed. Edit ${at + 1} (${op}) needs "${key}".`);
    return value;
  };
  if (op === 'move') return { op, symbol, to: need('to') };
  if (op === 'lines') return { op, symbol, old: need('old'), text: need('text', true) };
  return { op, symbol, text: need('text') };
}

export const tool = defineTool({
  summary: 'Edit by symbol across files, all or nothing.',
  input: {
    edits: about(
      'op: replace (with text), lines (old to text), before, after, field (add text), move (to a file)',
      z.array(flatEdit).check(z.minLength(1)),
    ),
  },
  stdin: 'edits',
  run: ({ edits }, context) => applyEdits(edits.map(toEdit), context),
});
