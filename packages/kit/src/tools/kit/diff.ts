import { resolve } from 'node:path';
import { count, optionalText, optionalTexts } from '../../fields.ts';
import { pathFrom } from '../../project.ts';
import { reviewBundle } from '../../review/bundle.ts';
import { comparisonOf } from '../../review/versions.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'A change to review: its definitions whole, with their callers and tests.',
  input: {
    base: optionalText('a ref, A..B or A...B (default: the uncommitted changes)'),
    path: optionalTexts('keep to this file or folder'),
    pr: count('a GitHub pull request, through gh'),
  },
  words: ['base'],
  budget: 'readBudget',
  async run({ base, path = [], pr }, context) {
    const { root, cwd } = context;
    if (base && pr) throw new Error('Give a base or a pull request, not both.');
    const comparison = pr
      ? await (await import('../../review/pull-request.ts')).pullRequest(root, pr)
      : comparisonOf(root, base, true);
    return reviewBundle(
      { ...comparison, mayFetch: true },
      context,
      path.map((one) => pathFrom(root, resolve(cwd, one))),
    );
  },
});
