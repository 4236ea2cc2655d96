import { NONE, TITLED } from '../../parse/facts.ts';
import type { Project } from '../../store/project.ts';
import type { Site } from '../../store/source.ts';

/** Every definition of a name that stands outside all types, in the languages that pass the test. */
export function globalsNamed(
  project: Project,
  name: string,
  isKin: (family: string) => boolean,
): Site[] {
  const isGlobal = ({ fact, parent }: Site) =>
    !fact.isLocal &&
    !TITLED.has(fact.kind) &&
    fact.kind !== 'impl' &&
    fact.kind !== 'constructor' &&
    (fact.parent === NONE
      ? !fact.ownerName
      : parent?.fact.kind === 'module' || fact.kind === 'variant');
  return project
    .sourcesWith('defined', name)
    .filter(({ language }) => language && isKin(language.family))
    .flatMap((source) => source.sitesNamed(name).filter(isGlobal));
}
