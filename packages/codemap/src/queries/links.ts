import { unique } from '../collections.ts';
import { languageName } from '../languages/index.ts';
import { graphOf } from '../resolve/graph.ts';
import type { Project } from '../store/project.ts';
import type { Source } from '../store/source.ts';
import type { Answer, LinkedFile, LinkKind } from '../types.ts';
import { answer } from './answer.ts';

const TARGETS: Record<LinkKind, (project: Project, source: Source) => string[]> = {
  imports: (project, source) =>
    source.links.imports.flatMap((one) => project.derive(graphOf).importTargets(source, one)),
  calls: (project, source) =>
    source.references.flatMap((reference) => {
      const [, , , isCall] = reference;
      const targets = isCall ? project.derive(graphOf).targetsOf(source, reference) : undefined;
      return targets?.map(({ site }) => site.source.file) ?? [];
    }),
};

const linkedBy =
  (kind: LinkKind) =>
  (project: Project): LinkedFile[] =>
    project.sources().map((source) => {
      const { file, language } = source;
      const targets = language ? unique(TARGETS[kind](project, source)) : [];
      return {
        file,
        language: languageName(file),
        bytes: project.bytesOf(file),
        targets: targets.filter((target) => target !== file),
      };
    });

const LINKED = { imports: linkedBy('imports'), calls: linkedBy('calls') };

export const links = (project: Project, kind: LinkKind): Answer<LinkedFile> =>
  answer(project, project.derive(LINKED[kind]), {}, (one) => one);
