import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { editCode, undoEdit } from '../src/edit/index.ts';
import { openCodeMap } from '../src/index.ts';

/** A throw-away project of these files, with its map. */
export function editable(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'edit-')));
  const root = join(folder, 'a project');
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const map = openCodeMap({ roots: [root], databaseFolder: join(folder, 'maps') });
  const journalFolder = join(folder, 'edits');
  onTestFinished(() => {
    map.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return {
    root,
    map,
    write,
    edit: (edits, options?) => editCode(map, [edits].flat(), { journalFolder, ...options }),
    undo: (id?) => undoEdit({ journalFolder }, id),
    texts: () =>
      Object.fromEntries(
        readdirSync(root, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => join(entry.parentPath, entry.name))
          .map((file) => [relative(root, file).replaceAll('\\', '/'), readFileSync(file, 'utf8')]),
      ),
  };
}
