import type { SessionContext } from '../context.ts';

const CHARS_PER_TOKEN = 3;

/** The files that matter most, within the setting's tokens. */
function query({ code, config, cwd }: SessionContext): string | undefined {
  const tokens = config.tools.openingMapTokens;
  const ranked = tokens > 0 && code?.query(cwd, ['rank', '--limit', '150', '--budget', '1000000']);
  if (!ranked) return undefined;
  const [, ...files] = ranked.trim().split('\n');
  const whole = `Repository map (tforge), the most used files first:\n${files.join('\n')}\n`;
  const fitting = whole.slice(0, whole.lastIndexOf('\n', tokens * CHARS_PER_TOKEN));
  return files.length > 0 && fitting.includes('\n') ? fitting : undefined;
}

const maps = new WeakMap<SessionContext, string | undefined>();

/** A second query may finish where the first ran out of time, and `gain` must count the one sent. */
export function repositoryMap(context: SessionContext): string | undefined {
  if (!maps.has(context)) maps.set(context, query(context));
  return maps.get(context);
}
