import { clip } from '@tf/text';
import { type JsonValue, query } from 'jsonpath-rfc9535';
import { isRecord } from './json.ts';

const KEYS_NAMED = 30;
const STEP =
  /\.\.?(?:[^.[\]\s]+|(?=\[))|\[(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\[[^\]]*\]|[^[\]"'])*\]/gy;

/** JSONPath's steps, also from the shorter forms that jq and JavaScript have taught. */
function stepsOf(path: string): string[] {
  const bare = path
    .trim()
    .replace(/^\$(?=[.[]|$)/, '')
    .replace(/^\.$/, '');
  const rooted = /^[.[]|^$/.test(bare) ? bare : `.${bare}`;
  const steps = rooted.match(STEP) ?? [];
  if (steps.join('') !== rooted)
    throw new Error(
      `"${path}" is not a path. Use JSONPath, such as .items[0].name or .items[?@.price > 9].name.`,
    );
  return steps.flatMap((step) => {
    if (step === '.') return [];
    const [, dots, name] = /^(\.\.?)([^*].*)$/.exec(step) ?? [];
    if (!name || step === '..') return step === '[]' ? '[*]' : step;
    const key = JSON.stringify(name.replace(/^"(.*)"$/, '$1'));
    return `${dots === '..' ? dots : ''}[${key}]`;
  });
}

function whatIsIn(value: unknown): string {
  if (Array.isArray(value)) return `is a list of ${value.length}`;
  if (!isRecord(value)) return `is ${clip(String(value), 40)}`;
  const keys = Object.keys(value);
  return `has ${keys.slice(0, KEYS_NAMED).join(', ') || 'no keys'}${keys.length > KEYS_NAMED ? ', …' : ''}`;
}

export interface Selected {
  values: unknown[];
  /** The path can name one value at most. */
  isSingular: boolean;
}

/** What a path names. If that is nothing, the error says what there was where it ended. */
export function select(document: unknown, path: string): Selected {
  const steps = stepsOf(path);
  const upTo = (count: number) => {
    try {
      return query(document as JsonValue, `$${steps.slice(0, count).join('')}`);
    } catch (cause) {
      throw new Error(`"${path}" is not valid JSONPath: ${(cause as Error).message}`, { cause });
    }
  };
  const values = upTo(steps.length);
  const isSingular = steps.every((step) => /^\[(?:-?\d+|"[^"]*"|'[^']*')\]$/.test(step));
  if (values.length > 0) return { values, isSingular };
  const reached = steps.findIndex((_, at) => upTo(at + 1).length === 0);
  // A filter that no item passes has an answer, which is none.
  if (/^\[(?:\s*\?|\*)/.test(steps[reached] ?? '')) return { values, isSingular };
  const place =
    steps
      .slice(0, reached)
      .join('')
      .replace(/\["([\w-]+)"\]/g, '.$1') || 'The top';
  throw new Error(`Nothing is at ${path}. ${place} ${whatIsIn(upTo(reached)[0])}.`);
}
