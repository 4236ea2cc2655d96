import { byText } from '../../collections.ts';
import { answer } from '../../queries/answer.ts';
import { filesWithin } from '../../queries/targets.ts';
import { nearestFile } from '../../resolve/modules/paths.ts';
import type { Project } from '../../store/project.ts';
import { codeOf } from '../code.ts';
import { byPlace, isDockerfile } from '../files.ts';
import type { DockerAnswer, Dockerfile, Problem, Scope } from '../types.ts';
import { shownCommand } from './command.ts';
import { instructionsOf, operandsOf } from './instructions.ts';
import { RULES } from './rules.ts';
import { inherited, type Stage, stagesOf } from './stages.ts';

function summaryOf(file: string, stages: readonly Stage[]): Dockerfile {
  const last = (keyword: string) => inherited(stages.at(-1), keyword).at(-1)?.rest;
  // `["a", "b"]` reads as `a b`, which is also the form in which redaction knows an option's value.
  const command = [last('ENTRYPOINT'), last('CMD')]
    .flatMap((rest) => rest?.replace(/^\[\s*"|"\s*\]$/g, '').replace(/"\s*,\s*"/g, ' ') ?? [])
    .join(' ');
  return {
    file,
    stages: stages.map(({ image, name, line }) => ({ image, name, line })),
    ports: inherited(stages.at(-1), 'EXPOSE').flatMap(operandsOf),
    user: last('USER'),
    command: command ? shownCommand(command) : undefined,
  };
}

export function audit(project: Project, options: Scope): DockerAnswer {
  const dockerfiles: Dockerfile[] = [];
  const problems: Problem[] = [];
  for (const file of filesWithin(project, options.path).filter(isDockerfile).sort(byText)) {
    const instructions = instructionsOf(codeOf(project, file).text);
    const stages = stagesOf(instructions);
    const hasIgnoreFile =
      project.files.has(`${file}.dockerignore`) ||
      ['.dockerignore', '.containerignore'].some((name) => nearestFile(project, file, name));
    dockerfiles.push(summaryOf(file, stages));
    for (const [rule, check] of Object.entries(RULES))
      for (const found of check({ instructions, stages, hasIgnoreFile }))
        problems.push({ file, rule, ...found });
  }
  return { ...answer(project, problems.sort(byPlace), options, (one) => one), dockerfiles };
}
