import { parseArgs } from 'node:util';
import { segmentsOf } from '@tf/shell';
import { dashed, fieldsOf } from './fields.ts';
import { inputFromWords, shapeOf } from './input.ts';
import type { Tool } from './tool.ts';

/** The tool that a line such as `map callers total --limit 5` names, and the words after its name. */
export function toolIn(line: string, names: string[]): { name: string; args: string[] } {
  const [segment, ...others] = segmentsOf(`tforge ${line.replace(/^\s*tforge\s+/, '')}`) ?? [];
  if (!segment || others.length > 0 || segment.writes.length > 0)
    throw new Error('This is not one query. Put quotes round any ( ) | ; & < or > in it.');
  // The word `kit` may be left out, as it has been said once.
  for (const words of [segment.args, ['kit', ...segment.args]]) {
    const name = names.find((one) => one.split(' ').every((word, at) => word === words[at]));
    if (name) return { name, args: words.slice(name.split(' ').length) };
  }
  throw new Error('No tool has this name. `tforge kit --help` and `tforge map --help` list them.');
}

export function inputFromArgs(tool: Tool, args: string[]): Record<string, unknown> {
  const fields = fieldsOf(shapeOf(tool)).filter(({ name }) => !tool.words?.includes(name));
  const options = Object.fromEntries(
    fields.map(({ name, kind }) => [
      dashed(name),
      {
        type: kind === 'flag' ? ('boolean' as const) : ('string' as const),
        multiple: kind === 'texts',
      },
    ]),
  );
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const given = fields.flatMap(({ name, kind }) => {
    const value = values[dashed(name)];
    return value === undefined ? [] : [[name, kind === 'count' ? Number(value) : value]];
  });
  return { ...inputFromWords(tool, positionals), ...Object.fromEntries(given) };
}
