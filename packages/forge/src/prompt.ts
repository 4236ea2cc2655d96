import type { Helpers } from './options.ts';
import type { FileRef, Plan, Ref, Task } from './plan/plan.ts';
import type { Checkout } from './project/checkout.ts';

/** Every worker pays for these words, and the fixed context has little room for more. */
const RULES =
  'Do the task by writing its files and no others. Read more only if you must. No stubs. A script runs the checks. Reply "done", or "BLOCKED: why".';

export const GAVE_UP = /^BLOCKED:\s*(.*)/m;

/** The most text that is shown of one file, even to a worker that could not open it. */
const MAX_CHARS = 1_000_000;

export interface Brief
  extends Pick<Task, 'id' | 'title' | 'spec' | 'reads' | 'verify' | 'inlineMaxChars'> {
  files: FileRef[];
  /** More files that it may write. They are only named, unless the worker cannot open them. */
  spare?: FileRef[];
}

export interface Circumstances {
  canRead: boolean;
  /** Files as the last attempt left them. */
  draft?: ReadonlyMap<string, Buffer>;
  failure?: string;
}

type Shown = { text: string; detail?: string } | { note: string; cause?: string };

const labelOf = (ref: Ref): string =>
  ref.kind === 'file' ? ref.path : [ref.path ?? [], ref.name].flat().join('#');

function tagged(ref: Ref, shown: Shown): string {
  const open = `<${ref.kind} name=${JSON.stringify(labelOf(ref))}`;
  if ('note' in shown) return `${open} note="${shown.note}"/>`;
  return `${open}${shown.detail ?? ''}>\n${shown.text.replace(/\r?\n$/, '')}\n</${ref.kind}>`;
}

function textOf({ lines }: FileRef, content: Buffer | undefined): Shown {
  if (!content) return { note: 'does not exist yet' };
  if (content.includes(0)) return { note: 'is not UTF-8 text' };
  const text = new TextDecoder().decode(content);
  if (!lines) return { text };
  const all = text.replace(/\n$/, '').split('\n');
  const [from, to] = [lines[0], Math.min(lines[1], all.length)];
  if (from > to) return { note: `has only ${all.length} lines` };
  return {
    text: all.slice(from - 1, to).join('\n'),
    detail: ` lines="${from}-${to} of ${all.length}"`,
  };
}

/** Writes prompts from the project's settled files. */
export class Prompter {
  constructor(
    private readonly plan: Plan,
    private readonly checkout: Checkout,
    private readonly helpers: Helpers,
    /** Told of each thing that a worker was meant to see and will not. */
    private readonly onGap: (ref: Ref, message: string) => void = () => {},
  ) {}

  /** The same bytes for every worker, so that all but the first read it from the cache. */
  async shared(): Promise<string> {
    const parts = [RULES, `Goal: ${this.plan.goal}`];
    for (const ref of this.plan.context) parts.push(tagged(ref, await this.#reference(ref)));
    return `${parts.join('\n\n')}\n`;
  }

  async task(brief: Brief, { canRead, draft, failure }: Circumstances): Promise<string> {
    let room = brief.inlineMaxChars;
    const fitted = (ref: Ref, shown: Shown, isNeeded = !canRead): string => {
      const size = 'text' in shown ? shown.text.length : 0;
      const fits = size <= (isNeeded ? MAX_CHARS : Math.max(room, 0));
      if (fits) room -= size;
      return tagged(ref, fits ? shown : { note: 'too big to show' });
    };
    const own = (ref: FileRef) => textOf(ref, draft?.get(ref.path) ?? this.checkout.read(ref.path));

    const parts = [`Task ${brief.id}${brief.title ? `: ${brief.title}` : ''}`, brief.spec.trim()];
    if (brief.verify) parts.push(`Check: ${brief.verify}`);
    parts.push('Your files:', ...brief.files.map((ref) => fitted(ref, own(ref))));
    const reads = [];
    for (const ref of brief.reads) reads.push(fitted(ref, await this.#reference(ref)));
    if (canRead && brief.spare?.length) parts.push(brief.spare.map(labelOf).join('\n'));
    else parts.push(...(brief.spare ?? []).map((ref) => fitted(ref, own(ref), false)));
    if (reads.length > 0) parts.push('For reference only:', ...reads);
    if (failure) parts.push(`This must be fixed:\n<failure>\n${failure}\n</failure>`);
    return `${parts.join('\n\n')}\n`;
  }

  async #reference(ref: Ref): Promise<Shown> {
    const shown = await this.#lookUp(ref);
    if ('note' in shown)
      this.onGap(
        ref,
        `${labelOf(ref)} ${shown.note}, so it is left out of the prompt. ${shown.cause ?? ''}`.trim(),
      );
    return shown;
  }

  async #lookUp(ref: Ref): Promise<Shown> {
    if (ref.path && this.helpers.isDenied?.(ref.path, 'read')) {
      return { note: 'is under a deny rule' };
    }
    if (ref.kind === 'file') return textOf(ref, this.checkout.read(ref.path));
    const note = 'was not found';
    const found = this.helpers.readSymbol?.(labelOf(ref));
    return (
      found?.then(
        (text) => ({ text }),
        ({ message }: Error) => ({ note, cause: message }),
      ) ?? { note }
    );
  }
}
