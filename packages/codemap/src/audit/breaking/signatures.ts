import { words } from '../../collections.ts';
import type { Definition } from '../../types.ts';
import { type Code, closerOf, splitSpans } from '../code.ts';
import { isSecretName } from '../credentials.ts';

interface Parameter {
  name: string;
  type: string;
  value?: string;
  isOptional: boolean;
  isRest: boolean;
  isKeywordOnly: boolean;
}

export interface Signature {
  parameters: Parameter[];
  /** Whatever states its result, before the name or after the parameters. */
  result: string;
  isAsync: boolean;
  /** JSX passes it an object, even with no attributes. */
  isComponent: boolean;
}

/** A caller may pass an argument by its name. */
const BY_NAME = words('python csharp swift php');
const TYPE_FIRST = words('c csharp php');
const MODIFIER =
  /\b(?:public|private|protected|internal|export|default|final|readonly|override|virtual|inline|async|suspend|synchronized|const|let|var|val|def|fun|func|function|fn|mut|pub(?:\([\w ]+\))?)(?!\w)|@\w+(?:\([^()]*\))?/g;

/** The same text however a formatter laid it out. */
export const tidy = (code: string): string =>
  code
    .replace(/\s+/g, ' ')
    .replaceAll("'", '"')
    .replace(/ ?([^\w\s"]) ?/g, '$1')
    .replace(/[,;]([)\]}>]|$)/g, '$1')
    .trim();

const bare = (code: string) => tidy(code.replace(MODIFIER, ' '));

function parameterOf(code: Code, start: number, end: number): Omit<Parameter, 'isKeywordOnly'> {
  const masked = code.masked.slice(start, end).replaceAll('=>', '->');
  const [head = { start: 0, end: 0 }, given] = splitSpans(
    masked,
    { start: 0, end: masked.length },
    '=',
    true,
  );
  const written = code
    .uncommented(start, start + head.end)
    .replace(MODIFIER, ' ')
    .trim();
  let value = given && tidy(code.uncommented(start + given.start, end));
  let [name, type] = [written, ''];
  if (code.family === 'go') [name = '', type = ''] = written.split(/\s+(.*)/s);
  else if (TYPE_FIRST.has(code.family ?? '') || code.file.endsWith('.java'))
    [, type = '', name = ''] = /^(.*?)([\w$]*)(?:\[\w*\])*$/s.exec(written) ?? [];
  else {
    const [first] = splitSpans(written, { start: 0, end: written.length }, ':');
    [name, type] = [written.slice(0, first?.end), written.slice(first?.end).replace(/^\s*:/, '')];
  }
  if (code.family === 'ruby' && type) [value, type] = [tidy(type), ''];
  const isRest = /^(?:\*|\.\.\.|vararg |params )|\.\.\./.test(
    code.family === 'go' ? type.replace(/^\*/, '') : /^[{[]/.test(name) ? '' : written,
  );
  return {
    name: name.replace(/[?*.]/g, '').trim(),
    type: tidy(type),
    value,
    isOptional: value !== undefined || name.endsWith('?') || isRest,
    isRest,
  };
}

export function signatureOf(code: Code, { name, spans }: Definition): Signature {
  const end = spans.body?.start ?? spans.bare.end;
  const head = code.masked.slice(spans.name.end, end);
  // Type parameters may hold brackets of their own.
  const generics =
    /^\s*(?:=\s*(?:async\s*)?)?<(?:=>|->|[^<>]|<(?:=>|->|[^<>]|<[^<>]*>)*>)*>/.exec(head)?.[0]
      .length ?? 0;
  const found = head.indexOf('(', generics);
  const open = spans.name.end + found;
  const close = found === -1 ? end : code.closerAt(open);
  const parameters: Parameter[] = [];
  let isKeywordOnly = false;
  for (const span of found === -1
    ? []
    : splitSpans(code.masked, { start: open + 1, end: close }, ',', true)) {
    const written = code.masked.slice(span.start, span.end);
    if (!/^(?:[*/]|void)$/.test(written))
      parameters.push({ ...parameterOf(code, span.start, span.end), isKeywordOnly });
    isKeywordOnly ||= code.family === 'python' && written.startsWith('*');
  }
  // In Go, `a, b int` gives both the type, and parameters that have no names are all types.
  for (const [at, one] of code.family === 'go' ? parameters.entries() : [])
    one.type ||= parameters.slice(at).find(({ type }) => type)?.type ?? one.name;
  const before = code.masked.slice(spans.declaration.start, spans.name.start);
  const after = code.uncommented(close + 1, end).replace(/^\s*(?::|->)|(?:=>|[:;=])\s*$/g, '');
  return {
    parameters,
    result: bare(`${code.family === 'go' ? '' : before} ${after}`),
    isComponent: /\.[jt]sx$/.test(code.file) && /^[A-Z]/.test(name),
    isAsync: /\b(?:async|suspend)\b/.test(before + head.slice(0, Math.max(0, found))),
  };
}

/** The options of a union, or the one type. */
export const optionsOf = (type: string): string[] =>
  splitSpans(type, { start: 0, end: type.length }, '|', true).map(({ start, end }) =>
    type.slice(start, end),
  );

/** A type that was not stated, or is not now, says nothing. */
function isCovered(narrow: string, wide: string): boolean {
  const options = optionsOf(wide);
  if (!narrow || !wide || options.some((one) => /^(?:any|unknown|Any|object)$/.test(one)))
    return true;
  return optionsOf(narrow).every((one) => options.some((option) => fits(one, option)));
}

/** The members of an object type that is written in place. */
function membersOf(type: string): Pick<Parameter, 'name' | 'type' | 'isOptional'>[] | undefined {
  if (!type.startsWith('{') || closerOf(type, 0) !== type.length - 1) return undefined;
  const text = type.replaceAll(',', ';');
  return splitSpans(text, { start: 1, end: type.length - 1 }, ';', true).map(({ start, end }) => {
    const [, name = '', mark, rest = ''] =
      /^([^?:]*)(\?)?:?(.*)/.exec(type.slice(start, end)) ?? [];
    return { name, type: rest, isOptional: mark !== undefined };
  });
}

function fits(given: string, wanted: string): boolean {
  const [has, needs] = [membersOf(given), membersOf(wanted)];
  if (!has || !needs) return given === wanted;
  return needs.every(({ name, type, isOptional }) => {
    const own = has.find((one) => one.name === name);
    return own ? (isOptional || !own.isOptional) && isCovered(own.type, type) : isOptional;
  });
}

export interface Difference {
  change: 'signature' | 'default';
  detail: string;
}

/** Why a call that suits one signature may not suit the other. */
export function differences(then: Signature, now: Signature, family = ''): Difference[] {
  const found: Difference[] = [];
  const note = (detail: string) => found.push({ change: 'signature', detail });
  const isNew = ({ name }: Parameter) => !then.parameters.some((one) => one.name === name);
  const paired = new Set<Parameter>();
  for (const [at, old] of then.parameters.entries()) {
    const inPlace = now.parameters[at];
    const fresh =
      now.parameters.find(({ name }) => name === old.name) ??
      (inPlace && isNew(inPlace) && !old.isKeywordOnly ? inPlace : undefined);
    const name = /^[{[]/.test(old.name) || !old.name ? `parameter ${at + 1}` : old.name;
    if (!fresh) {
      note(`${name} is gone`);
      continue;
    }
    paired.add(fresh);
    const isNamed = BY_NAME.has(family) && !old.isRest && !/^(?:_|self$|cls$)/.test(old.name);
    if (fresh.name !== old.name && isNamed) note(`${name} is now named ${fresh.name}`);
    if (fresh.isKeywordOnly && !old.isKeywordOnly) note(`${name} must now be passed by name`);
    else if (fresh !== inPlace && !old.isKeywordOnly && !old.isRest) note(`${name} has moved`);
    if (old.isOptional && !fresh.isOptional) note(`${name} is now required`);
    if (!isCovered(old.type, fresh.type)) note(`${name}: ${old.type} → ${fresh.type}`);
    if (old.value && fresh.value && old.value !== fresh.value)
      found.push({ change: 'default', detail: defaultChange(name, old.value, fresh.value) });
  }
  for (const one of now.parameters)
    if (!paired.has(one) && !one.isOptional && !(now.isComponent && fits('{}', one.type || '{}')))
      note(`needs ${tidy(one.name) || one.type}`);
  if (then.isAsync !== now.isAsync) note(now.isAsync ? 'is now async' : 'is no longer async');
  else if (then.result !== 'void' && !isCovered(now.result, then.result))
    note(`result: ${then.result} → ${now.result}`);
  return found;
}

/** Text may be a credential, so only numbers and switches are shown. */
export function defaultChange(name: string, then: string, now: string): string {
  const isPlain = (value: string) =>
    /^["']?(?:-?[\d._]{1,9}|true|false|none|null|nil)["']?$/i.test(value);
  return isPlain(then) && isPlain(now) && !isSecretName(name)
    ? `the default of ${name}: ${then} → ${now}`
    : `the default of ${name} changed`;
}
