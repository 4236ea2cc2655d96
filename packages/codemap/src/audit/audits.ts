import { Indexer } from '../store/indexer.ts';
import type { Project } from '../store/project.ts';
import type { CodeMapOptions } from '../types.ts';
import type { Audits } from './types.ts';

/**
 * It shares the index of a code map that has the same options. An audit of half an index would
 * mislead, so `patienceMs` is ignored. Each audit loads when it is first run.
 */
export function openAudits(options: CodeMapOptions): Audits {
  const indexer = new Indexer(options);
  const audit =
    <Options, Result>(
      load: () => Promise<{ audit(project: Project, options: Partial<Options>): Result }>,
    ) =>
    async (how: Partial<Options> = {}) => {
      const module = await load();
      return indexer.read((project) => module.audit(project, how));
    };

  return {
    dead: audit(() => import('./dead/index.ts')),
    async breaking(ref = 'HEAD', how = {}) {
      const { breakingChanges, versionsOf } = await import('./breaking/index.ts');
      return breakingChanges(await indexer.read((project) => versionsOf(project, ref, how)), how);
    },
    cycles: audit(() => import('./cycles.ts')),
    hotspots: audit(() => import('./hotspots.ts')),
    duplicates: audit(() => import('./duplicates.ts')),
    routes: audit(() => import('./routes/index.ts')),
    env: audit(() => import('./env/index.ts')),
    secrets: audit(() => import('./secrets.ts')),
    config: audit(() => import('./config/index.ts')),
    docker: audit(() => import('./docker/index.ts')),
    schema: audit(() => import('./schema/index.ts')),
    close: () => indexer.close(),
  };
}
