import { Worker } from 'node:worker_threads';
import { HTTPException } from 'hono/http-exception';
import type { Answer, Progress, Question, Reply } from '../messages.ts';
import { type QueryName, READS, WRITES } from '../routes.ts';

/** A lane that nobody asks gives its memory back. */
const IDLE_MS = 5 * 60_000;
const LANE_OF = { ...READS, ...WRITES };

interface Waiter {
  name: QueryName;
  progress?: Progress;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

class Lane {
  readonly waiting = new Map<number, Waiter>();
  readonly #worker: Worker;
  readonly #idle: NodeJS.Timeout;
  #lastId = 0;

  constructor(program: string, onEnd: () => void) {
    const end = (error: Error) => {
      onEnd();
      for (const { reject } of this.waiting.values()) reject(error);
      void this.#worker.terminate();
    };
    this.#worker = new Worker(program)
      .on('message', (reply) => this.#take(reply))
      .on('error', end)
      .on('exit', () => end(new Error('The work was cut short. Try again.')));
    const retire = () => this.waiting.size === 0 && end(new Error('Idle.'));
    this.#idle = setTimeout(retire, IDLE_MS).unref();
  }

  ask(question: Omit<Question, 'id'>): Promise<Answer> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.waiting.set(id, { name: question.name, resolve, reject });
      this.#worker.postMessage({ ...question, id });
    });
  }

  #take(reply: Reply): void {
    const waiter = this.waiting.get(reply.id);
    if (!waiter) return;
    if (reply.type === 'progress') {
      waiter.progress = { done: reply.done, total: reply.total };
      return;
    }
    this.waiting.delete(reply.id);
    this.#idle.refresh();
    if (reply.type === 'answer') waiter.resolve(reply);
    else waiter.reject(new HTTPException(reply.isInput ? 400 : 422, { message: reply.message }));
  }
}

/** Runs every query off the server's thread. A lane starts when it is first needed. */
export class Lanes {
  readonly #lanes = new Map<string, Lane>();

  constructor(private readonly program: string) {}

  ask(name: QueryName, input: unknown, root: string): Promise<Answer> {
    const key = LANE_OF[name];
    const lane: Lane =
      this.#lanes.get(key) ??
      new Lane(this.program, () => this.#lanes.get(key) === lane && this.#lanes.delete(key));
    this.#lanes.set(key, lane);
    return lane.ask({ name, input, root });
  }

  /** How far the lane of a query has come. */
  progressOf(name: QueryName): Progress | undefined {
    const waiting = this.#lanes.get(LANE_OF[name])?.waiting.values() ?? [];
    return [...waiting].find(({ progress }) => progress)?.progress;
  }
}
