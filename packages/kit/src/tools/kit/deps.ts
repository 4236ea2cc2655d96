import { join } from 'node:path';
import { pathInside } from '@tf/store';
import * as z from 'zod/mini';
import type { ToolContext } from '../../context.ts';
import { DEPENDENCIES } from '../../deps/index.ts';
import type { Dependencies, Installed } from '../../deps/source.ts';
import { about, optionalText } from '../../fields.ts';
import { type Project, projectsHere, stackField } from '../../stacks/detect.ts';
import { defineTool } from '../../tool.ts';

interface Source extends Project {
  dependencies: Dependencies;
}

function sourcesOf(context: ToolContext, stack?: string): Source[] {
  const projects = projectsHere(context, stack);
  const sources = projects.flatMap((project) => {
    const dependencies = DEPENDENCIES[project.stack.name];
    return dependencies ? { ...project, dependencies } : [];
  });
  if (sources.length > 0) return sources;
  throw new Error(`tforge cannot read the dependencies of a ${projects[0]?.stack.name} project.`);
}

/** The first of the projects here that has it. One whose tools are missing does not stop the others. */
async function find(
  sources: Source[],
  name: string,
): Promise<{ source: Source; installed: Installed }> {
  const faults: string[] = [];
  for (const source of sources) {
    const installed = await source.dependencies
      .locate(source.site, name)
      .catch((error: Error) => void faults.push(error.message));
    if (installed) return { source, installed };
  }
  throw new Error(
    faults.join('\n') ||
      `${name} is not installed for this project. \`kit deps ls\` lists what it declares.`,
  );
}

export const tool = defineTool({
  summary: "The project's dependencies: which, where, why, and the API of one.",
  input: {
    query: about('ls, where, why or api', z.optional(z.enum(['ls', 'where', 'why', 'api']))),
    name: optionalText('the dependency'),
    symbol: optionalText('for api: NAME or Type.name, to see it with its docs'),
    stack: stackField,
  },
  words: ['query', 'name', 'symbol'],
  async run({ query = 'ls', name, symbol, stack }, context) {
    const sources = sourcesOf(context, stack);
    if (query === 'ls') {
      const results = [];
      for (const { stack, folder, site, dependencies } of sources) {
        const all = await dependencies.list(site);
        results.push({
          stack: stack.name,
          folder,
          dependencies: all.filter((line) => line.includes(name ?? '')),
        });
      }
      return {
        data: { results },
        lines: results.flatMap((one) => [
          `## ${one.stack} in ${one.folder}: ${one.dependencies.length}`,
          ...one.dependencies,
        ]),
      };
    }
    if (!name || /^-|(?:^|[/\\])\.\.(?:[/\\]|$)/.test(name))
      throw new Error(`Name a dependency after "${query}".`);
    if (query === 'why') {
      const { site, dependencies } =
        sources.length === 1 && sources[0] ? sources[0] : (await find(sources, name)).source;
      const results = await dependencies.why(site, name);
      return {
        data: { results },
        lines: results.length > 0 ? results : [`Nothing here depends on ${name}.`],
      };
    }
    const { source, installed } = await find(sources, name);
    const place = pathInside(context.root, installed.path) ?? installed.path;
    const heading = `${[installed.name, installed.version].filter(Boolean).join(' ')} in ${place}`;
    if (query === 'where') return { data: installed, lines: [heading] };
    // A rule on a folder is written for the files in it.
    if (
      [installed.path, join(installed.path, 'file')].some((path) => context.isDenied('read', path))
    )
      throw new Error(`A permission rule denies reading ${installed.path}.`);
    const results = await source.dependencies.api(installed, symbol, source.site);
    return { data: { ...installed, results }, lines: [heading, ...results] };
  },
});
