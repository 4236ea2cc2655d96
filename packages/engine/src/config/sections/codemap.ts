import { atLeast, inProject, list, section, setting, toggle } from '../setting.ts';

export const codemap = section({
  include: inProject(
    list('If there are any, only files that match one of these globs are mapped.'),
  ),
  exclude: inProject(list('Globs of files and folders that the code map leaves out.')),
  roots: list('More folders to map with the project, absolute or relative to it.'),
  maxFileKb: setting(atLeast(1), 2048, 'Larger files are listed, but not parsed.'),
  maxFiles: setting(atLeast(1), 200_000, 'A project with more files is refused.'),
  watch: inProject(
    toggle('Whether the MCP server watches for changes, in place of a scan per query.'),
  ),
});
