import { statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { clip } from '@tf/text';
import type { ToolContext } from '../../context.ts';
import { isIgnored } from '../../ignored.ts';
import { isRunnable } from '../../running/programs.ts';
import { type Project, projectsBelow, projectsHere } from '../../stacks/detect.ts';
import { makeTargets } from '../../stacks/native.ts';
import { captures, type Step } from '../../stacks/stack.ts';
import { defineTool } from '../../tool.ts';

const MAX_SCRIPT_CHARS = 70;

function describe({ stack, site, folder }: Project) {
  const { name, traits, scripts, runner } = stack.facts(site);
  const recipes = captures(
    site.text(site.find(/^\.?[Jj]ustfile$/)),
    /^@?([a-zA-Z][\w-]*)[^:\n]*:(?!=)/gm,
  );
  const steps = {
    check: stack.check(site, false),
    test: stack.test(site, {}),
    fmt: stack.format(site, [], false),
  };
  const programs = new Set(
    Object.values(steps).flatMap((all) => all.map(({ command: [program = ''] }) => program)),
  );
  const shown = (all: Step[]) => [
    ...new Set(all.map(({ command, label }) => label ?? command.join(' '))),
  ];
  return {
    stack: stack.name,
    folder,
    name,
    traits,
    actions: Object.fromEntries(Object.entries(steps).map(([action, all]) => [action, shown(all)])),
    scripts: scripts ?? {},
    runner,
    targets: { make: makeTargets(site), just: recipes },
    missing: [...programs].filter((program) => !isRunnable(program, site.folder)),
  };
}

const labelled = (label: string, items: string[], joint = ', '): string[] =>
  items.length > 0 ? [`${label}: ${items.join(joint)}`] : [];

const linesOf = (one: ReturnType<typeof describe>): string[] => [
  `## ${one.name ? `${one.name}, ` : ''}${one.stack} in ${one.folder}${one.traits.length > 0 ? `: ${one.traits.join(', ')}` : ''}`,
  ...Object.entries(one.actions).flatMap(([action, commands]) =>
    labelled(`kit ${action}`, commands, '; '),
  ),
  ...(one.runner && Object.keys(one.scripts).length > 0 ? [`Scripts, for ${one.runner}:`] : []),
  ...Object.entries(one.scripts).map(([how, does]) =>
    does ? `${how}: ${clip(String(does), MAX_SCRIPT_CHARS)}` : how,
  ),
  ...Object.entries(one.targets).flatMap(([tool, names]) => labelled(tool, names)),
  ...labelled('NOT INSTALLED', one.missing),
];

/** It runs without a prompt, so it keeps out of the folders that `read` keeps out of. */
async function outsideIgnored(context: ToolContext): Promise<ToolContext> {
  const map = await context.map();
  const isClosed = (folder: string) =>
    folder.startsWith(context.root + sep) && isIgnored(map, folder);
  const isDenied: ToolContext['isDenied'] = (access, path) =>
    context.isDenied(access, path) ||
    isClosed(statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path));
  if (isClosed(context.cwd))
    throw new Error(
      `${context.cwd} is ignored, so its files are not read. Run it from the project.`,
    );
  return { ...context, isDenied };
}

export const tool = defineTool({
  summary: "The project's stack, and how to check, test, format and run it.",
  input: {},
  async run(_, given) {
    const context = await outsideIgnored(given);
    const projects = projectsHere(context);
    const results = projects.map(describe);
    const below = projectsBelow(context.cwd, context)
      .filter(({ folder }) => !results.some((one) => one.folder === folder))
      .map(({ stack, folder }) => ({ stack: stack.name, folder }));
    const stacks = [...new Set(below.map(({ stack }) => stack))];
    const foldersOf = (name: string) =>
      below.flatMap(({ stack, folder }) => (stack === name ? folder : []));
    return {
      data: { results, below },
      lines: [
        ...results.flatMap(linesOf),
        ...stacks.flatMap((name) => labelled(`More ${name} projects`, foldersOf(name))),
      ],
    };
  },
});
