import { join, sep } from 'node:path';
import { filesIn } from '@tf/engine';
import { parseSettings, readText, valueAt } from '@tf/store';
import { geminiHome } from '@tf/transcripts';

// A result is replaced by having the host read a file in its place. If that read were refused, the
// model would get the refusal and lose the result, so all of this errs towards "it could be".

const READ = 'read_file';
/** The host's limits are 2,000 of each. The wrapper and the footer need some room. */
const MAX_LINES = 1990;
const MAX_LINE_CHARS = 1990;
const SYSTEM = [
  '/etc/gemini-cli',
  '/Library/Application Support/GeminiCli',
  'C:\\ProgramData\\gemini-cli',
];

/** Whether the host's read would show all of a text, and take it for text. */
export function fitsOneRead(text: string): boolean {
  const lines = text.split('\n');
  return (
    !text.includes('\0') &&
    lines.length < MAX_LINES &&
    lines.every(({ length }) => length <= MAX_LINE_CHARS)
  );
}

/** A hook of the user's on the read may refuse a file outside the project. */
function guardsRead(group: unknown): boolean {
  const matcher = String(valueAt(group, ['matcher']) ?? '').trim();
  try {
    return matcher === '*' || new RegExp(matcher).test(READ);
  } catch {
    // The host takes such a matcher for a tool's name.
    return false;
  }
}

function isOffInSettings(file: string): boolean {
  const settings = parseSettings(readText(file) ?? '', file, true);
  const names = (key: string) => {
    const list = valueAt(settings, ['tools', key]);
    return Array.isArray(list) ? /read_file|ReadFile/.test(list.join()) : undefined;
  };
  return (
    names('core') === false ||
    [names('exclude'), names('confirmationRequired')].includes(true) ||
    [valueAt(settings, ['hooks', 'BeforeTool']) ?? []].flat().some(guardsRead)
  );
}

/** A rule that names no tool, or all, covers the read too. */
const isOffInPolicy = (file: string): boolean =>
  (readText(file) ?? '')
    .replace(/^\s*#.*/gm, '')
    .split(/\[\[\s*rule\s*\]\]/)
    .filter((rule) => /^\s*decision\s*=\s*["'](?!allow)/m.test(rule))
    .filter((rule) => !/^\s*(commandPrefix|commandRegex|mcpName)\b/m.test(rule))
    .some((rule) => !rule.includes('toolName') || /["'](read_file|\*)["']/.test(rule));

/** A hook is not told which subagent made a call, so one that cannot read speaks for all. */
function isOffInAgent(file: string): boolean {
  const [, tools] = /^tools:([\s\S]*?)^(?:\w|---)/m.exec(readText(file) ?? '') ?? [];
  return tools !== undefined && !tools.includes(READ) && !/["']\*["']/.test(tools);
}

/** The file of the user's that could keep the host from reading tforge's stash, if there is one. */
export function obstacleToRead(cwd: string): string | undefined {
  // Under the project, its ignore files would apply to the stash.
  if (geminiHome().startsWith(join(cwd, sep))) return cwd;
  for (const folder of [geminiHome(), join(cwd, '.gemini'), ...SYSTEM]) {
    const found =
      [join(folder, 'settings.json')].find(isOffInSettings) ??
      filesIn(folder, '{,extensions/*/}policies/*.toml').find(isOffInPolicy) ??
      filesIn(folder, '{,extensions/*/}agents/*.md').find(isOffInAgent);
    if (found) return found;
  }
  return undefined;
}
