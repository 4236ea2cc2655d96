import { type Attempt, type RunEvent, spendOf } from '@tf/forge';
import { costOf, plural } from '@tf/text/numbers';
import colors from 'picocolors';
import { printable, progress, screenWidth } from '../ui/output.ts';
import { nameOf, timeOf, usageOf } from './wording.ts';

/** Prints a line for each thing that happens in a run. On a terminal, a last line shows what is going on. */
export class LiveView {
  readonly #attempts = new Map<string, Attempt>();
  readonly #busy = new Map<string, string>();
  #left = new Set<string>();
  #total = 0;

  constructor(private readonly print: (line: string) => void) {}

  show(event: RunEvent): void {
    const line = this.#take(event);
    progress('');
    if (line) this.print(line);
    if (!process.stderr.isTTY || this.#busy.size === 0) return;
    const busy = [...this.#busy].map(([id, doing]) => `${nameOf(id)} (${doing})`).join(', ');
    progress(colors.dim(`${this.#tally()} ${busy}`.slice(0, screenWidth(80) - 1)));
  }

  #tally(): string {
    const spend = spendOf([...this.#attempts.values()].filter(({ turns }) => turns > 0));
    return `[${this.#total - this.#left.size}/${this.#total}, ${costOf(spend)}]`;
  }

  #take(event: RunEvent): string | undefined {
    switch (event.type) {
      case 'start':
        this.#left = new Set(event.tasks);
        this.#total = event.tasks.length;
        return `${plural(this.#total, 'task')} to build, ${event.upToDate} up to date.`;
      case 'working': {
        const { id, task, attempt, model, turns } = event.attempt;
        const isNew = !this.#attempts.has(id);
        this.#attempts.set(id, event.attempt);
        this.#busy.set(task, turns > 0 ? `turn ${turns}` : 'starting');
        return isNew ? `  ${nameOf(task)}: attempt ${attempt}, on ${model}` : undefined;
      }
      case 'checking':
        this.#busy.set(event.task, 'checking');
        return undefined;
      case 'attempt': {
        const { entry, reason = entry.outcome } = event;
        this.#attempts.set(entry.id, entry);
        this.#busy.delete(entry.task);
        const mark = entry.outcome === 'passed' ? colors.green('✓') : colors.red('✗');
        return `${mark} ${nameOf(entry.task)}: ${printable(reason)} (${usageOf(spendOf([entry]))})`;
      }
      case 'task':
        this.#busy.delete(event.task);
        this.#left.delete(event.task);
        return `${this.#tally()} ${nameOf(event.task)}: ${event.state}`;
      case 'pause':
        return colors.yellow(`Paused until ${timeOf(event.until)}, as ${printable(event.reason)}`);
      case 'notice':
        return colors.yellow(printable(event.message));
    }
  }
}
