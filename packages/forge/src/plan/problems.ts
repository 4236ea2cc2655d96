import { closest, distance } from 'fastest-levenshtein';
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { PLAN_FILE } from '../state/layout.ts';
import type { Problem } from './plan.ts';

export type Place = (string | number)[];

export interface Finding {
  at: Place;
  message: string;
}

/** Problems stop a run, and warnings do not. */
export class Findings {
  readonly problems: Finding[] = [];
  readonly warnings: Finding[] = [];

  problem(at: Place, message: string): void {
    this.problems.push({ at, message });
  }

  warning(at: Place, message: string): void {
    this.warnings.push({ at, message });
  }
}

export const describeProblem = ({ line, place, task, message }: Problem): string =>
  `${PLAN_FILE}:${line}: ${place}${task ? ` (task ${task})` : ''}: ${message}`;

export class PlanError extends Error {
  constructor(readonly problems: Problem[]) {
    const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
    super([`The plan has ${count}.`, ...problems.map(describeProblem)].join('\n  '));
  }
}

/** A sentence that offers the likely spelling, if there is one. */
export function suggestion(typed: string, known: readonly string[]): string {
  const lower = typed.toLowerCase();
  const meant = known.find((one) => one.toLowerCase().startsWith(lower)) ?? closest(typed, known);
  const isNear =
    meant?.toLowerCase().startsWith(lower) ||
    distance(lower, meant?.toLowerCase() ?? '') <= Math.min(2, typed.length / 2);
  return meant && isNear ? ` Did you mean "${meant}"?` : '';
}

/** The text of a plan, for saying where in it something is. */
export class Source {
  readonly #tree: Node | undefined;

  constructor(private readonly text: string) {
    this.#tree = parseTree(text, [], { allowTrailingComma: true });
  }

  /** JSON keeps only the last of two equal keys, and says nothing. */
  repeatedKeys(node = this.#tree, at: Place = []): Finding[] {
    if (node?.type !== 'object') {
      return node?.children?.flatMap((item, n) => this.repeatedKeys(item, [...at, n])) ?? [];
    }
    const seen = new Set<string>();
    return (node.children ?? []).flatMap(({ children: [key, value] = [] }) => {
      const place = [...at, key?.value];
      if (seen.has(key?.value)) return { at: place, message: 'is given twice. Keep one.' };
      seen.add(key?.value);
      return value ? this.repeatedKeys(value, place) : [];
    });
  }

  /** Gives each finding its line, and puts them in the order of the file. */
  locate(findings: Finding[], ids: readonly string[]): Problem[] {
    let line = 1;
    let read = 0;
    return findings
      .map((finding) => ({ ...finding, offset: this.#offsetOf(finding.at) }))
      .sort((a, b) => a.offset - b.offset)
      .map(({ at, message, offset }) => {
        for (; read < offset; read++) if (this.text[read] === '\n') line++;
        const place = at.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
        const task = at[0] === 'tasks' ? ids[Number(at[1])] : undefined;
        return { place: place.slice(1), ...(task && { task }), line, message };
      });
  }

  /** A missing key is placed at the object that lacks it. */
  #offsetOf(at: Place): number {
    if (!this.#tree || at.length === 0) return 0;
    return findNodeAtLocation(this.#tree, at)?.offset ?? this.#offsetOf(at.slice(0, -1));
  }
}
