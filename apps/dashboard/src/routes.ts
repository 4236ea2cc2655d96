/** The paths that serve the app. */
export const VIEWS = [
  '/',
  '/sessions',
  '/sessions/:id',
  '/projects',
  '/memory',
  '/code',
  '/forge',
  '/settings',
];

/**
 * What the API answers, and in which lane. Each lane is a thread, so that a slow question holds up
 * only the others of its kind.
 */
export const READS = {
  overview: 'usage',
  sessions: 'usage',
  folders: 'usage',
  recentSessions: 'usage',
  gain: 'gain',
  advice: 'advice',
  session: 'session',
  cut: 'session',
  checkpoints: 'session',
  replay: 'replay',
  replayedCut: 'replay',
  titles: 'memory',
  recall: 'memory',
  memoryGraph: 'memory',
  notes: 'control',
  codeGraph: 'code',
  calls: 'code',
  outline: 'code',
  symbol: 'code',
  forge: 'control',
  health: 'control',
  settings: 'control',
} as const;

export const WRITES = {
  saveNote: 'control',
  forgetNote: 'control',
  saveSetting: 'control',
} as const;

export type ReadName = keyof typeof READS;
export type WriteName = keyof typeof WRITES;
export type QueryName = ReadName | WriteName;
