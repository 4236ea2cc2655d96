import { inProject, list, section } from '../setting.ts';

export const leaveAlone = section({
  paths: inProject(list('Files and folders whose reads are never shortened, as paths or globs.')),
  commands: inProject(
    list('Commands, by their first words, and MCP tools that are never shortened or refused.'),
  ),
});
