import type { Call, Policy, Step } from './conversation.ts';

/** Instructions, skills, memory, plans and todo lists, by the names that hosts and people use. */
const GUIDANCE =
  /(^|[\\/])((claude(\.local)?|agents|gemini|skill|memory|([\w.-]*[._-])?(plan|todo)s?)\.md|(plans|rules|memory|skills)[\\/].*\.md)$/i;

export const isGuidance = (path: string): boolean => GUIDANCE.test(path);

const pathsOf = (call: Call): string[] => [...call.views.map(({ path }) => path), ...call.changes];

/** For each file being worked on: its latest whole view, and every view and change since. */
function workingViews(steps: readonly Step[], keepFrom: number): Call[] {
  const recent = steps.slice(keepFrom).flatMap((step) => step.calls);
  const wanted = new Set(recent.flatMap((call) => call.changes));
  const since = new Map<string, Call[]>();
  const kept: Call[] = [];
  for (const call of steps.flatMap((step) => step.calls).reverse()) {
    for (const path of new Set(pathsOf(call))) {
      if (!wanted.has(path) || call.failed) continue;
      const view = call.views.find((one) => one.path === path);
      const chain = since.get(path) ?? [];
      chain.push(call);
      since.set(path, chain);
      // A view is only true together with the changes that followed it.
      if (view) kept.push(...chain.splice(0));
      if (view?.isWhole) wanted.delete(path);
    }
  }
  return kept;
}

/** The calls whose goal has not been tried again since they failed. */
function openFailures(calls: readonly Call[]): Call[] {
  const latest = new Map(calls.map((call) => [call.goal, call]));
  return [...latest.values()].filter((call) => call.failed);
}

/** The earlier calls without which those that stay would make no sense. */
function leanedOn(calls: readonly Call[], stays: (call: Call) => boolean): Call[] {
  const wanted = new Set<string>();
  return calls.toReversed().filter((call) => {
    const [view, ...others] = call.views;
    const subject = view && others.length === 0 ? view.path : call.goal;
    const isWanted = wanted.has(subject) && call.changes.length === 0;
    if (call.leansBack && (isWanted || stays(call))) wanted.add(subject);
    else if (isWanted && (subject === call.goal || view?.isWhole)) wanted.delete(subject);
    return isWanted;
  });
}

/** The calls that stay whole however old they are. */
export function keptCalls(steps: readonly Step[], keepFrom: number, policy: Policy): Set<Call> {
  const calls = steps.flatMap((step) => step.calls);
  const isKeptFile = (path: string) => isGuidance(path) || policy.isPinned(path);
  const kept = new Set([
    ...steps.filter((step) => step.isAnchored).flatMap((step) => step.calls),
    ...calls.filter((call) => pathsOf(call).some(isKeptFile)),
    ...workingViews(steps, keepFrom),
    ...openFailures(calls),
  ]);
  const recent = new Set(steps.slice(keepFrom).flatMap((step) => step.calls));
  return new Set([...kept, ...leanedOn(calls, (call) => kept.has(call) || recent.has(call))]);
}
