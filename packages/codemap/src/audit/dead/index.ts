import { answer } from '../../queries/answer.ts';
import { filesWithin } from '../../queries/targets.ts';
import type { Project } from '../../store/project.ts';
import type { Site } from '../../store/source.ts';
import { codeOf } from '../code.ts';
import { byPlace, isGenerated, isTestMaterial, isTooLarge } from '../files.ts';
import type { DeadAnswer, DeadCode, DeadOptions } from '../types.ts';
import { FOUND_BY_PLACE, NOT_JUDGED } from './conventions.ts';
import { unreferenced } from './definitions.ts';
import { unusedExports, unusedFile, unusedReexports } from './exports.ts';
import { unmentioned } from './mentions.ts';
import { Modules } from './modules.ts';
import { packagesOf } from './packages.ts';

const ORDER: readonly DeadCode['reason'][] = ['file', 'unused', 'export'];

export function audit(project: Project, options: DeadOptions): DeadAnswer {
  const sources = project.sources(filesWithin(project, options.path));
  const modules = new Modules(project);
  const packages = project.derive(packagesOf);
  const found: DeadCode[] = [];
  const candidates: Site[] = [];
  for (const source of sources) {
    const { file, language } = source;
    if (!language || isTestMaterial(file) || project.store.details(file)?.skipped) continue;
    if (NOT_JUDGED.test(file)) continue;
    const isScript = language.family === 'javascript';
    const code = codeOf(project, file);
    if (isGenerated(code) || (!isScript && FOUND_BY_PLACE.test(file))) continue;
    if (isScript && !modules.isReached(file)) {
      found.push(...unusedFile(source));
      continue;
    }
    if (isScript)
      found.push(
        ...unusedReexports(modules, source, code),
        ...unusedExports(modules, source, code, packages.isPublished(file)),
      );
    if (!/\.d\.[cm]?ts$/.test(file)) candidates.push(...unreferenced(project, source, code));
  }

  const unused = unmentioned(project, candidates);

  const reported = unused.filter((site) => options.includePublic || !packages.isPublic(site));
  const whole = new Set(
    found.flatMap((one) => (one.reason === 'unused' ? `${one.file}#${one.name}` : [])),
  );
  for (const site of reported) if (!site.parent) whole.add(site.target);
  for (const { symbol, parent } of reported) {
    const { file, line, qualifiedName: name, kind } = symbol;
    if (!parent || !whole.has(parent.target))
      found.push({ file, line, name, kind, reason: 'unused' });
  }
  found.sort((a, b) => ORDER.indexOf(a.reason) - ORDER.indexOf(b.reason) || byPlace(a, b));
  return {
    ...answer(project, found, options, (one) => one),
    public: unused.length - reported.length,
    unread: project
      .sources()
      .flatMap(({ file, language }) => (language && isTooLarge(project, file) ? [file] : [])),
  };
}
