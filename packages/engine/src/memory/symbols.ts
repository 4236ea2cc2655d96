import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathWithin, type SymbolText } from '@tf/memory';

const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** Reads symbols as the code map finds them. A link from an imported file cannot leave the project. */
export function symbolsIn(worktree: string): SymbolText {
  return async (file, symbol) => {
    const path = join(worktree, file);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    if (pathWithin(worktree, realpathSync(path)) === undefined) return undefined;
    const text = readFileSync(path, 'utf8');
    const { parseText } = await import('@tf/codemap/outline');
    const found = (await parseText(path, text)).symbols
      .filter(({ qualifiedName }) => `.${qualifiedName}`.endsWith(`.${symbol}`))
      .map(({ spans }) => text.slice(spans.decorated.start, spans.decorated.end));
    return found.length > 0 ? found.join('\n') : undefined;
  };
}
