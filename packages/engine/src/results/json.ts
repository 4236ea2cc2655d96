import { compactJson } from '@tf/compactors';
import { isToolLeftAlone } from '../leave-alone.ts';
import type { Shortener } from './finished.ts';

/** A tool that is given a file returns its text, which the agent may go on to edit as it stands. */
export const namesFile = (input: object): boolean =>
  Object.keys(input).some((key) => /path|file/i.test(key));

/** Large JSON from an MCP tool, with its repeated keys stated once. */
export const toolJson: Shortener = ({ context: { config }, call, output }) => {
  if (call.action.kind !== 'lookup' || !config.compaction.enabled) return undefined;
  if (namesFile(call.input) || isToolLeftAlone(config, call.tool)) return undefined;
  const compaction = compactJson(output.text);
  return compaction && { mechanism: 'compaction', by: compaction.compactor, text: compaction.text };
};
