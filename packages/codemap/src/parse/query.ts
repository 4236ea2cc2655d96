import { append, interned } from '../collections.ts';
import { type Pattern, type Predicate, QueryReader } from './patterns.ts';
import type { Node } from './tree.ts';

/** Each capture's node, by its place in `Query.captureNames` of that rule. It is reused. */
export type Found = readonly (Node | undefined)[];

interface Step {
  type: string | undefined;
  isNamed: boolean | undefined;
  options: Step[] | undefined;
  field: string | undefined;
  absentFields: string[];
  children: Step[];
  slots: number[];
  tests: Predicate['test'][];
  isOptional: boolean;
  isAnchored: boolean;
  isLast: boolean;
}

/** What is left to match of a node's children once the current child has matched. */
interface Rest {
  steps: Step[];
  step: number;
  nodes: Node[];
  node: number;
  outer: Rest | undefined;
}

const isBetween = (node: Node) => !node.isNamed || node.isExtra;

/** Runs tree-sitter queries on a tree that is already in JavaScript. */
export class Query {
  /** For each rule. */
  readonly captureNames: string[][] = [];
  /** The anonymous nodes that any rule mentions. */
  readonly tokens = new Set<string>();
  readonly #byType = new Map<string, { rule: number; step: Step }[]>();
  readonly #found: (Node | undefined)[] = [];
  #rule = 0;
  #onMatch: (rule: number, found: Found) => void = () => {};

  constructor(source: string) {
    for (const [rule, { pattern, predicates }] of new QueryReader(source).rules().entries()) {
      const names: string[] = [];
      this.captureNames.push(names);
      for (const step of alternatives(this.#compile(pattern, names, predicates)))
        append(this.#byType, step.type ?? '', { rule, step });
    }
  }

  /** Reports every match, in the order of the nodes at which they start. */
  run(nodes: readonly Node[], onMatch: (rule: number, found: Found) => void): void {
    this.#onMatch = onMatch;
    for (const node of nodes) {
      const starts = this.#byType.get(node.type);
      if (!starts) continue;
      for (const { rule, step } of starts) {
        this.#rule = rule;
        this.#match(step, node, undefined);
      }
    }
    this.#onMatch = () => {};
  }

  #compile(pattern: Pattern, names: string[], predicates: readonly Predicate[]): Step {
    const { type, isNamed, field, absentFields, captures } = pattern;
    if (type && isNamed === false) this.tokens.add(type);
    const compile = (inner: Pattern) => this.#compile(inner, names, predicates);
    return {
      type: type === '_' && isNamed !== false ? undefined : type && interned(type),
      isNamed,
      options: pattern.options?.map(compile),
      field: field && interned(field),
      absentFields: absentFields.map(interned),
      children: pattern.children.map(compile),
      slots: captures.map((name) =>
        names.includes(name) ? names.indexOf(name) : names.push(name) - 1,
      ),
      tests: predicates.filter(({ capture }) => captures.includes(capture)).map(({ test }) => test),
      isOptional: pattern.isOptional ?? false,
      isAnchored: pattern.isAnchored ?? false,
      isLast: pattern.isLast ?? false,
    };
  }

  /** Whether any whole match came of it. */
  #match(step: Step, node: Node, rest: Rest | undefined): boolean {
    if (step.type === undefined ? node.isExtra : step.type !== node.type) return false;
    if (step.isNamed !== undefined && step.isNamed !== node.isNamed) return false;
    if (step.field !== undefined && !node.fields.includes(step.field)) return false;
    if (step.absentFields.length > 0 && step.absentFields.some((field) => node.field(field)))
      return false;
    if (step.tests.length > 0 && !step.tests.every((test) => test(node.text))) return false;

    for (const slot of step.slots) this.#found[slot] = node;
    let isMatch = false;
    if (step.options)
      for (const option of step.options) isMatch = this.#match(option, node, rest) || isMatch;
    else if (step.children.length > 0)
      isMatch = this.#sequence(step.children, 0, node.children, 0, rest);
    else isMatch = this.#resume(rest);
    for (const slot of step.slots) this.#found[slot] = undefined;
    return isMatch;
  }

  #resume(rest: Rest | undefined): boolean {
    if (rest) return this.#sequence(rest.steps, rest.step, rest.nodes, rest.node, rest.outer);
    this.#onMatch(this.#rule, this.#found);
    return true;
  }

  #sequence(
    steps: Step[],
    index: number,
    nodes: Node[],
    from: number,
    outer: Rest | undefined,
  ): boolean {
    const step = steps[index];
    if (!step) return this.#resume(outer);
    const rest: Rest = { steps, step: index + 1, nodes, node: from, outer };
    const first = step.isLast ? nodes.findLastIndex((node) => !isBetween(node)) : from;
    let isMatch = false;
    for (let at = from; at < nodes.length; at++) {
      const node = nodes[at] as Node;
      rest.node = at + 1;
      if (at >= first && this.#match(step, node, rest)) isMatch = true;
      if (step.isAnchored && !isBetween(node)) break;
    }
    return isMatch || (step.isOptional && this.#sequence(steps, index + 1, nodes, from, outer));
  }
}

/** A rule's outermost alternatives, each with what the brackets around it capture and test. */
function alternatives(step: Step): Step[] {
  const inner = step.options?.flatMap(alternatives);
  return (
    inner?.map((one) => ({
      ...one,
      slots: [...one.slots, ...step.slots],
      tests: [...one.tests, ...step.tests],
    })) ?? [step]
  );
}
