import { Nest } from '../parse/positions.ts';
import { answer, checkCount } from '../queries/answer.ts';
import { filesWithin } from '../queries/targets.ts';
import type { Project } from '../store/project.ts';
import type { Answer } from '../types.ts';
import { commitCounts } from './churn.ts';
import { type Body, byPlace, functionBodies } from './files.ts';
import type { Hotspot, Scope } from './types.ts';

/** McCabe's own limit for a function that can be tested with ease. */
const MIN_COMPLEXITY = 10;

const BRANCHES: Record<string, RegExp> = {
  python: /\b(?:if|elif|for|while|except|and|or)\b|(?<=^[ \t]+)case(?= (?!_:).*:\s*$)/gm,
  ruby: /(?<!\.)\b(?:if|elsif|unless|for|while|until|when|rescue|and|or)\b|&&|\|\||\s\?\s/g,
  rust: /\b(?:if|for|while)\b|(?<!\b_ )=>|(?<=[\w)\]"?]\s+)(?:&&|(?<!move )\|\|)/g,
  bash: /\b(?:if|elif|for|while|until)\b|;;|&&|\|\|/g,
};
const USUAL_BRANCHES =
  /(?<![.$#])\b(?:if|elseif|guard|for|foreach|while|case|catch)\b(?!:)|&&|\|\||\?\?|\s\?\s/g;

/** A branch counts for the innermost named function around it. */
function complexities(bodies: readonly Body[]): Map<Body, number> {
  const counts = new Map(bodies.map((body) => [body, 1]));
  const [{ code } = { code: undefined }] = bodies;
  const nest = new Nest(bodies);
  for (const { index } of code?.masked.matchAll(BRANCHES[code.family ?? ''] ?? USUAL_BRANCHES) ??
    []) {
    const body = nest.at(index);
    if (body) counts.set(body, (counts.get(body) ?? 1) + 1);
  }
  return counts;
}

export function audit(
  project: Project,
  options: Scope & { minComplexity?: number },
): Answer<Hotspot> {
  const { minComplexity = MIN_COMPLEXITY } = options;
  checkCount('least complexity', minComplexity);
  const churn = commitCounts(project.roots);
  const found: Hotspot[] = [];
  for (const bodies of functionBodies(project, filesWithin(project, options.path)))
    for (const [{ site }, complexity] of complexities(bodies)) {
      if (complexity < minComplexity) continue;
      const { file, line, endLine, qualifiedName: name } = site.symbol;
      const commits = churn.get(file) ?? 0;
      const score = Math.round(complexity * Math.log2(2 + commits));
      found.push({ file, line, name, complexity, lines: endLine - line + 1, commits, score });
    }
  found.sort((a, b) => b.score - a.score || byPlace(a, b));
  return answer(project, found, options, (hotspot) => hotspot);
}
