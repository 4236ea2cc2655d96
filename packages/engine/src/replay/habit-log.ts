import type { Thread } from '@tf/transcripts';
import type { Habits } from '../habits.ts';
import type { HostProfile } from './host.ts';

const keyOf = ({ agent, project }: Thread): string => agent + project;

/** The uses of deferrable tools in each project. Sessions overlap, so every use is kept. */
export class HabitLog {
  readonly #uses = new Map<string, [tool: string, at: number][]>();

  add(thread: Thread, host: HostProfile): void {
    const deferrable = host.deferredTools('balanced');
    const uses = this.#uses.get(keyOf(thread)) ?? [];
    this.#uses.set(keyOf(thread), uses);
    for (const event of thread.agentId ? [] : thread.events) {
      for (const { tool } of event.type === 'request' ? event.calls : []) {
        const name = host.currentName(tool);
        if (deferrable.has(name)) uses.push([name, event.at]);
      }
    }
  }

  /** What the project had used when a conversation began. */
  before(thread: Thread): Habits {
    const start = thread.events.find(({ type }) => type === 'request')?.at ?? 0;
    const habits: Habits = {};
    for (const [tool, at] of this.#uses.get(keyOf(thread)) ?? [])
      if (at <= start) habits[tool] = Math.max(at, habits[tool] ?? 0);
    return habits;
  }
}
