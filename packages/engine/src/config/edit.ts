import {
  editSettings,
  exclusively,
  folders,
  parseSettings,
  readText,
  writePrivate,
  writeUserFile,
} from '@tf/store';
import { configFile, parseLayer, type Scope } from './load.ts';

/** Sets a dotted key, or removes it when `value` is undefined. Returns the file that holds it. */
export function setConfig(key: string, value: unknown, scope: Scope, cwd: string): string {
  const file = configFile(scope, cwd);
  exclusively(folders().config, 'config', () => {
    const before = readText(file) ?? '';
    parseSettings(before, file, true);
    const after = editSettings(before, key.split('.'), value);
    // Removing a key must work even when another key is broken too.
    if (value !== undefined) parseLayer(after, file, scope);
    (scope === 'user' ? writePrivate : writeUserFile)(file, after, { isDurable: true });
  });
  return file;
}
