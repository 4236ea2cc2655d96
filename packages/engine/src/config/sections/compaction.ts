import { inProject, list, section, toggle } from '../setting.ts';

export const compaction = section({
  enabled: inProject(toggle('Whether command output and JSON from MCP tools are shortened.')),
  deltas: inProject(toggle('Whether a repeated run shows only what changed since the last one.')),
  caps: inProject(toggle('Whether unbounded logs, listings and searches are capped.')),
  noisy: inProject(list('Your own noisy commands, by their first words, such as `make assets`.')),
  packages: list('Packages of more compactors, installed in the folder of your `config.json`.'),
});
