import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseSettings } from '@tf/store';
import { PLAN_FILE } from '../state/layout.ts';
import { checkGraph } from './graph.ts';
import { checkPaths } from './ownership.ts';
import type { Plan, Task } from './plan.ts';
import { Findings, type Place, PlanError, Source, suggestion } from './problems.ts';
import { DEFAULTS, MAX_TASKS, outlineSchema, TOOLS } from './schema.ts';
import { checkShape } from './shape.ts';

const MAX_BYTES = 32 * 1024 * 1024;

/** The nearest folder, from `start` upwards, that has a plan. The search ends at a repository's root. */
export function findProject(start: string): string {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (existsSync(join(folder, PLAN_FILE))) return realpathSync.native(folder);
    if (folder === dirname(folder) || existsSync(join(folder, '.git'))) {
      throw new Error(`There is no ${PLAN_FILE} here. \`tforge plan\` prints one to start from.`);
    }
  }
}

/** Reads and checks the plan of the project that holds `folder`. A `PlanError` lists every problem. */
export function loadPlan(folder: string): Plan {
  const root = findProject(folder);
  const file = join(root, PLAN_FILE);
  if (statSync(file).size > MAX_BYTES) throw new Error(`${PLAN_FILE} is over 32 MB. Split it.`);
  return parsePlan(readFileSync(file, 'utf8'), root);
}

function warnOfTools(tools: readonly string[] | undefined, at: Place, findings: Findings): void {
  const extra = tools?.filter((tool) => !TOOLS.some((known) => known === tool)).join(' and ');
  if (extra)
    findings.warning(
      [...at, 'tools'],
      `workers only read, write and edit, so they get no ${extra}.`,
    );
}

/** Checks a plan's text against a project, which need not hold it. */
export function parsePlan(text: string, folder: string): Plan {
  const root = realpathSync.native(folder);
  const json = parseSettings(text, PLAN_FILE, true);
  const outline = outlineSchema.parse(json);
  if (outline.tasks.length > MAX_TASKS)
    throw new Error(`The plan has over ${MAX_TASKS} tasks. Split it.`);

  const source = new Source(text);
  const findings = new Findings();
  const written = checkShape(json, findings);
  const graph = checkGraph(outline.tasks, findings);
  const paths = checkPaths(root, outline, graph, findings);
  const ids = outline.tasks.map(({ id }) => id);
  const problems = [...findings.problems, ...source.repeatedKeys()];
  if (!written || problems.length > 0) throw new PlanError(source.locate(problems, ids));

  const { goal, verify, budgetUsd, isolateChecks: isIsolated = false } = written;
  const { integrateModel = DEFAULTS.model, agent: planAgent, ...given } = written.defaults ?? {};
  const defaults = { ...DEFAULTS, ...given, planAgent };
  warnOfTools(defaults.tools, ['defaults'], findings);
  const tasks = written.tasks.map(({ sensitive, ...task }, n): Task => {
    warnOfTools(task.tools, ['tasks', n], findings);
    return {
      ...defaults,
      ...task,
      files: paths.files[n] ?? [],
      reads: paths.reads[n] ?? [],
      deps: [...new Set(task.deps)],
      isIsolated: isIsolated || Boolean(sensitive),
      definition: JSON.stringify(task),
    };
  });
  return {
    root,
    goal,
    context: paths.context,
    tasks: graph.order.flatMap((n) => tasks[n] ?? []),
    final: verify ? { ...defaults, model: integrateModel, verify, isIsolated } : undefined,
    protect: paths.protect,
    budgetUsd,
    warnings: source.locate(findings.warnings, ids),
  };
}

export function taskNamed({ tasks }: Plan, id: string): Task {
  const task = tasks.find((one) => one.id === id);
  if (task) return task;
  const hint = suggestion(
    id,
    tasks.map((one) => one.id),
  );
  throw new Error(`The plan has no task "${id}".${hint || ' `tforge validate` lists them.'}`);
}
