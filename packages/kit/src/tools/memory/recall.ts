import { formatRecollection, recall } from '@tf/engine/memory';
import * as z from 'zod/mini';
import { defineTool } from '../../tool.ts';
import { tool as get } from './get.ts';

const DETAILS = /^id:\s*(\S+)$/;

/** It gives details too, so that the default profile needs only this one of memory's tools. */
export const tool = defineTool({
  summary: 'Search past sessions and notes.',
  input: { words: z.string() },
  words: ['words'],
  budget: 'readBudget',
  isShort: true,
  async run({ words }, context) {
    const id = DETAILS.exec(words)?.[1];
    if (id) return get.run({ id }, context);
    const found = await recall({ cwd: context.cwd, config: context.config, words });
    const index = formatRecollection(found, 'Details: recall "id:ID"');
    return { data: found, lines: [index || 'Nothing found.', ...found.warnings] };
  },
});
