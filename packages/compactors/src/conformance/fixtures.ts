import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Run } from '../types.ts';

/** A saved run, and what its compaction must and must not hold. */
export interface Fixture {
  /** Its path in the folder, without `.txt`. */
  name: string;
  run: Run;
  /** The tool and version that it was captured from, or `documentation`. */
  source: string | undefined;
  keeps: string[];
  drops: string[];
  /** Whether it must pass through. */
  isUnchanged: boolean;
}

const EXIT = /^exit (-?\d+|unknown)\r?(?:\n|$)/m;
const FIELD = /^(source|keeps|drops|note): (.+)$|^unchanged$/;

/**
 * Reads `$ command`, then any of `source: …`, `keeps: …`, `drops: …`, `note: …` and `unchanged`,
 * then `exit N`, then the output. In a command or a value, `⏎` stands for a line break.
 */
export function parseFixture(name: string, text: string): Fixture {
  const exit = EXIT.exec(text);
  const [first = '', ...fields] = text.slice(0, exit?.index).match(/[^\r\n\uFEFF]+/g) ?? [];
  if (!exit || !first.startsWith('$ ')) {
    throw new Error(`Fixture ${name} needs "$ command" first, and "exit N" above its output.`);
  }
  const unknown = fields.find((field) => !FIELD.test(field));
  if (unknown !== undefined) throw new Error(`Fixture ${name} has an unknown field: "${unknown}".`);

  const unfold = (value: string) => value.replaceAll('⏎', '\n');
  const values = (key: string) =>
    fields.flatMap((field) => (field.startsWith(key) ? [unfold(field.slice(key.length))] : []));
  return {
    name,
    run: {
      command: unfold(first.slice(2)),
      exitCode: exit[1] === 'unknown' ? undefined : Number(exit[1]),
      output: text.slice(exit.index + exit[0].length),
    },
    source: values('source: ')[0],
    keeps: values('keeps: '),
    drops: values('drops: '),
    isUnchanged: fields.includes('unchanged'),
  };
}

/** Every `.txt` file under a folder, by name. */
export function readFixtures(folder: string | URL): Fixture[] {
  const root = folder instanceof URL ? fileURLToPath(folder) : folder;
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.txt'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort()
    .map((path) => parseFixture(path.slice(0, -4), readFileSync(join(root, path), 'utf8')));
}
