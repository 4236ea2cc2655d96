import type { Config } from '../config/schema.ts';

interface Mechanism {
  name: string;
  switchOff(config: Config): Partial<Config>;
  /** The ledger says when it acts, so a conversation in which it never did needs no second run. */
  isLogged?: true;
  /** For one that is off by default, and is listed only where it is on. */
  isOn?(config: Config): boolean;
}

const logged = (name: string, switchOff: Mechanism['switchOff']): Mechanism => ({
  name,
  switchOff,
  isLogged: true,
});

/** Each is switched off after those before it, and is credited with the difference that it makes. */
export const MECHANISMS: Mechanism[] = [
  {
    name: 'shortCache',
    switchOff: () => ({ shortCache: false }),
    isOn: ({ shortCache }) => shortCache,
  },
  logged('prune', ({ prune }) => ({ prune: { ...prune, enabled: false } })),
  logged('rereads', ({ guards }) => ({ guards: { ...guards, rereads: false } })),
  logged('folds', ({ guards }) => ({ guards: { ...guards, folds: false } })),
  logged('deltas', ({ compaction }) => ({ compaction: { ...compaction, deltas: false } })),
  logged('caps', ({ compaction }) => ({ compaction: { ...compaction, caps: false } })),
  logged('compaction', ({ compaction }) => ({ compaction: { ...compaction, enabled: false } })),
  { name: 'rules', switchOff: () => ({ rules: false }) },
  { name: 'lean', switchOff: () => ({ lean: 'off' }) },
];
