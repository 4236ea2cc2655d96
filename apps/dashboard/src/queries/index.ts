import type { QueryName } from '../routes.ts';

/** Each is loaded when it is first asked, so a lane runs only the code of its own. */
export const QUERIES = {
  overview: async () => (await import('./overview.ts')).overview,
  gain: async () => (await import('./gain.ts')).gain,
  advice: async () => (await import('./advice.ts')).advice,
  sessions: async () => (await import('./sessions.ts')).sessions,
  folders: async () => (await import('./sessions.ts')).folders,
  titles: async () => (await import('./recall.ts')).titles,
  session: async () => (await import('./session.ts')).session,
  cut: async () => (await import('./cuts.ts')).cut,
  checkpoints: async () => (await import('./checkpoints.ts')).checkpoints,
  replay: async () => (await import('./replay.ts')).replay,
  replayedCut: async () => (await import('./replay.ts')).replayedCut,
  recall: async () => (await import('./recall.ts')).recall,
  memoryGraph: async () => (await import('./memory-graph.ts')).memoryGraph,
  notes: async () => (await import('./notes.ts')).notes,
  saveNote: async () => (await import('./notes.ts')).saveNote,
  forgetNote: async () => (await import('./notes.ts')).forgetNote,
  codeGraph: async () => (await import('./code.ts')).codeGraph,
  calls: async () => (await import('./code.ts')).calls,
  outline: async () => (await import('./code.ts')).outline,
  symbol: async () => (await import('./code.ts')).symbol,
  forge: async () => (await import('./forge.ts')).forge,
  health: async () => (await import('./health.ts')).health,
  recentSessions: async () => (await import('./health.ts')).recentSessions,
  settings: async () => (await import('./settings.ts')).settings,
  saveSetting: async () => (await import('./settings.ts')).saveSetting,
} satisfies Record<QueryName, unknown>;

type RunOf<Name extends QueryName> = Awaited<ReturnType<(typeof QUERIES)[Name]>>['run'];

export type InputOf<Name extends QueryName> = Parameters<RunOf<Name>>[0];
export type OutputOf<Name extends QueryName> = Awaited<ReturnType<RunOf<Name>>>;
