import { onlyReads, PROFILES, toolsBehind, toolsIn } from '@tf/kit';

/** The client's name for the plugin's server, from the plugin's name and `.mcp.json`. */
const SERVER = 'mcp__plugin_tforge_tf';

/** `tforge show` is left out: it prints a stash whatever the Read rules say. */
const COMMANDS = ['read', 'map', 'audit', ...toolsIn('kit')] as const;

/** Lets the tools that only read run without a prompt. They keep to the user's Read rules. */
export const allowRules = (): string[] => [
  ...COMMANDS.filter((name) => onlyReads(toolsBehind(name))).map(
    (name) => `Bash(tforge ${name}:*)`,
  ),
  ...Object.entries(PROFILES.default)
    .filter(([, source]) => onlyReads(toolsBehind(source)))
    .map(([name]) => `${SERVER}__${name}`),
];
