import type { Config } from '../config/schema.ts';

interface Mechanism {
  name: string;
  switchOff(config: Config): Partial<Config>;
  /** The ledger says when it acts, so a conversation in which it never did needs no second run. */
  shortensResults?: true;
  /** For one that is off by default, and is listed only where it is on. */
  isOn?(config: Config): boolean;
}

const shortener = (name: string, switchOff: Mechanism['switchOff']): Mechanism => ({
  name,
  switchOff,
  shortensResults: true,
});

/** Each is switched off after those before it, and is credited with the difference that it makes. */
export const MECHANISMS: Mechanism[] = [
  {
    name: 'shortCache',
    switchOff: () => ({ shortCache: false }),
    isOn: ({ shortCache }) => shortCache,
  },
  { name: 'prune', switchOff: ({ prune }) => ({ prune: { ...prune, enabled: false } }) },
  shortener('rereads', ({ guards }) => ({ guards: { ...guards, rereads: false } })),
  shortener('folds', ({ guards }) => ({ guards: { ...guards, folds: false } })),
  shortener('deltas', ({ compaction }) => ({ compaction: { ...compaction, deltas: false } })),
  shortener('caps', ({ compaction }) => ({ compaction: { ...compaction, caps: false } })),
  shortener('compaction', ({ compaction }) => ({ compaction: { ...compaction, enabled: false } })),
  { name: 'rules', switchOff: () => ({ rules: false }) },
  { name: 'lean', switchOff: () => ({ lean: 'off' }) },
];
