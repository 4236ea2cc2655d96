import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ToolContext } from '../context.ts';
import { optionalText } from '../fields.ts';

const MAX_BYTES = 256 * 2 ** 20;

export const fileField = optionalText('a file of the project (default, or -: stdin)');
export const encodingField = optionalText('if it is not UTF-8, such as windows-1252');

export interface Input {
  name: string;
  bytes: Buffer;
}

const tooLarge = (name: string) => new Error(`${name} is over ${MAX_BYTES >> 20} MB.`);

export function readFile(path: string, name: string): Input {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${name}.`);
  if (!stats.isFile()) throw new Error(`${name} is not a file.`);
  if (stats.size > MAX_BYTES) throw tooLarge(name);
  return { name, bytes: readFileSync(path) };
}

export async function readPiped({ piped }: ToolContext, otherwise: string): Promise<Input> {
  const bytes = await piped?.();
  if (!bytes?.length) throw new Error(otherwise);
  if (bytes.length > MAX_BYTES) throw tooLarge('stdin');
  return { name: 'stdin', bytes };
}

/**
 * These tools run without a prompt, so they open only what `read` may. Any other file can be piped
 * in, and then it is the host that decides.
 */
export async function readInput(typed: string | undefined, context: ToolContext): Promise<Input> {
  if (typed === undefined || typed === '-')
    return readPiped(context, 'Name a file, or pipe one in.');
  const fromHere = resolve(context.cwd, typed);
  const isHere = statSync(fromHere, { throwIfNoEntry: false }) !== undefined;
  let path: string;
  try {
    ({ path } = (await context.map()).locate(
      isHere && context.cwd !== context.root ? fromHere : typed,
    ));
  } catch (cause) {
    const isDenied = context.isDenied('read', fromHere) || /permission rule/.test(String(cause));
    if (isDenied || !context.piped) throw cause;
    throw new Error(`${(cause as Error).message} Pipe it in, with - as the file.`, { cause });
  }
  return readFile(path, typed);
}
