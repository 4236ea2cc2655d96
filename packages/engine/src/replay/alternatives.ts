import { addTo, emptyTally, type Tally } from '@tf/meter';
import type { Config } from '../config/schema.ts';
import type { Scenario } from './scenario.ts';

/** Another way to cut the bill, to be counted by the same rules as tforge's. */
export interface Alternative {
  name: string;
  scenario(settings: Config): Omit<Scenario, 'habits'>;
}

const FOLD_LINES = 400;
const SUMMARISE_AT = 100_000;

const withoutPrune = (config: Config): Config => ({
  ...config,
  prune: { ...config.prune, enabled: false },
  shortCache: false,
});

/** The first three stand for what other tools do, built from tforge's own parts. */
export const ALTERNATIVES: readonly Alternative[] = [
  {
    name: 'compaction and a prefix cut',
    scenario: (config) => ({
      config: {
        ...withoutPrune(config),
        guards: { ...config.guards, rereads: false, folds: false },
      },
    }),
  },
  {
    name: `compaction, and folds from ${FOLD_LINES} lines`,
    scenario: (config) => ({
      config: {
        ...withoutPrune(config),
        lean: 'off',
        guards: { ...config.guards, foldLines: FOLD_LINES },
      },
    }),
  },
  {
    name: `a summary at ${SUMMARISE_AT / 1000}k tokens`,
    scenario: (config) => ({ config: { ...config, enabled: false }, summariseAt: SUMMARISE_AT }),
  },
  {
    name: 'tforge with shortCache',
    scenario: (config) => ({ config: { ...config, shortCache: true } }),
  },
];

/** What an alternative would have cost. */
export interface AlternativeBill extends Tally {
  name: string;
  extraRequests: number;
  /** The share of its bill that the session which fares worst saves. Below zero, it is dearer. */
  leastSaving: number;
}

/** Adds up one alternative's conversations. */
export class AlternativeTotal {
  readonly #tally = emptyTally();
  readonly #costBySession = new Map<string, number>();
  #extraRequests = 0;

  constructor(readonly alternative: Alternative) {}

  add(session: string, { tally, extraRequests }: { tally: Tally; extraRequests: number }): void {
    addTo(this.#tally, tally);
    this.#extraRequests += extraRequests;
    this.#costBySession.set(session, (this.#costBySession.get(session) ?? 0) + tally.cost);
  }

  against(sessions: readonly { id: string; baseline: Tally }[]): AlternativeBill {
    const savings = sessions.map(
      ({ id, baseline }) => 1 - (this.#costBySession.get(id) ?? 0) / baseline.cost,
    );
    const leastSaving = savings.toSorted((a, b) => a - b)[0] ?? 0;
    const { name } = this.alternative;
    return { name, ...this.#tally, extraRequests: this.#extraRequests, leastSaving };
  }
}
