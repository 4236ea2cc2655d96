import type { Lean } from '../lean.ts';
import type { Params } from '../protocol.ts';

const ENTRY = /^- (\S+?)(?:: |$)/;

/** Cuts the built-in entries of the skill listing down to their names. */
function nameBuiltInSkills(listing: string, commands: Params<'attachment'>['commands']): string {
  // A user's skill may take a built-in one's name, and then both are among the commands.
  const isBuiltIn = (name: string) => {
    const named = commands.filter((command) => command.name === name);
    return named.length > 0 && named.every(({ source }) => source === 'builtin');
  };
  let isCutting = false;
  const lines = listing.split('\n').flatMap((line) => {
    const name = ENTRY.exec(line)?.[1];
    if (name === undefined) {
      isCutting &&= line !== '';
      return isCutting ? [] : [line];
    }
    isCutting = isBuiltIn(name);
    return [isCutting ? `- ${name}` : line];
  });
  return lines.join('\n');
}

/** The host names the tools that a mod defers only after the first tool result, so this does. */
function announceDeferred(text: string, lean: Lean, tools: readonly string[]): string {
  const lines = text.split('\n');
  if (!lines[0]?.includes('now available')) return text;
  const listed = lines.slice(1);
  // The host's own late announcement names nothing else.
  if (listed.some((line) => lean.deferredTools.includes(line))) return text;
  const missing = lean.deferredTools.filter((tool) => tools.includes(tool));
  return [lines[0], ...missing, ...listed].join('\n');
}

/** One of the host's attachments at a lean level. Null leaves it out. */
export function leanAttachment(
  lean: Lean,
  attachment: Params<'attachment'>,
  keptSkills: readonly string[] = [],
): string | null {
  const { type, text, commands, tools, agentId } = attachment;
  if (lean.droppedAttachments.includes(type)) return null;
  if (type === 'skill_listing' && lean.namesBuiltInSkills)
    return nameBuiltInSkills(
      text,
      commands.filter(({ name }) => !keptSkills.includes(name)),
    );
  if (type === 'deferred_tools_delta' && !agentId) return announceDeferred(text, lean, tools);
  return text;
}
