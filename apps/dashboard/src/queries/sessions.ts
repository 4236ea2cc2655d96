import { existsSync } from 'node:fs';
import { ledgerSince } from '@tf/engine/ledger';
import { bySession, type Group, sessionJson, sumOf, type UsageLog } from '@tf/meter/usage';
import { foldersOf, projectNamer } from './projects.ts';
import { latestOf, query } from './query.ts';
import { currentUsage, ledgerStamp } from './usage.ts';

function rowOf(group: Group) {
  const { projectPath = '', metadata, modelsUsed, subagentCost } = sessionJson(group);
  const { cost, tokens, requests, lastAt, unpricedRequests } = group.totals;
  return {
    id: group.key,
    project: projectPath,
    agents: metadata.agents,
    model: modelsUsed[0] ?? '',
    lastAt,
    requests,
    tokens,
    cost,
    isUnpriced: unpricedRequests === requests,
    subagentShare: subagentCost / (cost || 1),
  };
}

function listOf(log: UsageLog) {
  const groups = bySession(log.bills).reverse();
  const [nameOf, folders] = [projectNamer(log), foldersOf(log)];
  const started = ledgerSince(0).filter(({ type }) => type === 'start');
  const withTforge = new Set(started.map(({ session }) => session));
  const counts = new Map<string, number>();
  for (const project of groups.flatMap((group) => group.names('project')))
    counts.set(project, (counts.get(project) ?? 0) + 1);
  return {
    sessions: groups.map((group) => ({ ...rowOf(group), hadTforge: withTforge.has(group.key) })),
    projects: sumOf(groups)
      .split('project')
      .map((group) => ({
        ...rowOf(group),
        name: nameOf(group.key),
        path: folders.get(group.key)?.root,
        sessions: counts.get(group.key) ?? 0,
      })),
  };
}

const latest = latestOf<ReturnType<typeof listOf>>();

export const sessions = query({}, async (_, context) => {
  const { log, stamp } = await currentUsage(context);
  return latest(stamp + ledgerStamp(), async () => listOf(log));
});

export const folders = query({}, async (_, context) => {
  const all = [...foldersOf((await currentUsage(context)).log).values()];
  const gone = new Set(all.filter(({ root }) => !existsSync(root)));
  return all.sort(
    (a, b) => Number(gone.has(a)) - Number(gone.has(b)) || a.name.localeCompare(b.name),
  );
});
