import { flag, optionalText } from '../../fields.ts';
import { timeout } from '../../running/fields.ts';
import { stackField } from '../../stacks/detect.ts';
import { runTests } from '../../stacks/testing.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: "Run the project's tests, and show the totals and failures.",
  input: {
    filter: optionalText("a part of a test's name, or a file of tests"),
    failed: flag('those that failed last time'),
    changed: flag('those that reach the uncommitted changes'),
    stack: stackField,
    timeout,
  },
  words: ['filter'],
  run: runTests,
});
