import { groupBy } from '@tf/text';
import { type Code, closerOf, literalOf } from '../code.ts';
import { prefixesIn } from './calls.ts';
import { type Finder, joinRoute, methodsIn, optionOf, routesAt, VERBS } from './route.ts';

const PYTHON = new RegExp(
  String.raw`@(?:[\w.]+\.)?(\w+)\.(${VERBS}|route|api_route|websocket)\(`,
  'g',
);
const TITLED_VERBS = 'Get|Post|Put|Patch|Delete|Head|Options';
/** NestJS, Spring and JAX-RS; ASP.NET; Actix and Rocket; Symfony. */
const MARKS: Record<string, RegExp> = {
  javascript: new RegExp(String.raw`@(${TITLED_VERBS}|All|Controller)(?=\()`, 'g'),
  jvm: new RegExp(
    String.raw`@(?:(${TITLED_VERBS}|Request)Mapping|(${VERBS.toUpperCase()}|Path))\b`,
    'g',
  ),
  csharp: new RegExp(String.raw`(?<=[[,]\s?)(?:Http(${TITLED_VERBS})|(Route))(?=[(\],])`, 'g'),
  rust: new RegExp(String.raw`#\[(?:\w+::)?(${VERBS})(?=\()`, 'g'),
  php: /#\[(Route)(?=\()/g,
};
const NAMES_NO_METHOD = /^(?:Controller|Request|Route|Path)$/;
const NEXT_MARK = /\s*(?:[,\]]|@[\w.]+|#?\[|(?<=,\s*)\w+(?=[(\],]))/y;

/** What a decorator marks: its name, whether it is a class, and where it starts. */
function markedBy({ masked }: Code, from: number) {
  let at = from;
  for (;;) {
    if (masked[at] === '(') at = closerOf(masked, at) + 1;
    NEXT_MARK.lastIndex = at;
    if (!NEXT_MARK.test(masked)) break;
    at = NEXT_MARK.lastIndex;
    if (masked[at - 1] === '[') at = closerOf(masked, at - 1) + 1;
  }
  const [, type, name] =
    /\b(?:class|interface)\s+(\w+)|(\w+)\s*(?:<[^()]*>)?\(/.exec(masked.slice(at, at + 400)) ?? [];
  return { at, name: type ?? name, isClass: type !== undefined };
}

/** FastAPI, Flask and their kin. */
export const python: Finder = (code) => {
  const marks = code.matches(PYTHON);
  const prefixes = marks.length > 0 ? prefixesIn(code) : undefined;
  return marks.flatMap((mark) => {
    const { 0: head, 1: router = '', 2: verb = '', index } = mark;
    const items = code.argumentsOf(mark);
    const path = literalOf(optionOf(items, 'path|rule') ?? items[0]);
    if (path === undefined || !/^(?:\/|$)/.test(path)) return [];
    const methods = verb.endsWith('route') ? methodsIn(optionOf(items, 'methods'), 'GET') : [verb];
    const { name } = markedBy(code, index + head.length - 1);
    return routesAt(code, index, methods, joinRoute(prefixes?.get(router), path), name);
  });
};

/** A class's mark gives the prefix, and a method's marks give the rest. */
export const annotated: Finder = (code) => {
  const pattern = MARKS[code.family ?? ''];
  const marks = (pattern ? code.matches(pattern) : []).map((mark) => {
    const end = mark.index + mark[0].length;
    const items = code.masked[end] === '(' ? code.listAt(end) : [];
    const first =
      optionOf(items, 'value|path') ?? (/^\w+\s*[=:]/.test(items[0] ?? '') ? '' : items[0]);
    const verb = mark[1] ?? mark[2] ?? '';
    const methods = NAMES_NO_METHOD.test(verb) ? optionOf(items, 'methods?') : verb;
    return {
      index: mark.index,
      path: /["']([^"']*)["']/.exec(first ?? '')?.[1],
      methods,
      target: markedBy(code, end),
    };
  });
  let owner = { prefix: '', name: '' };
  return [...groupBy(marks, ({ target }) => target.at).values()].flatMap((group) => {
    const { index, target } = group[0] as (typeof group)[number];
    const path = group.find((mark) => mark.path !== undefined)?.path ?? '';
    if (target.isClass) {
      owner = { prefix: path, name: target.name ?? '' };
      return [];
    }
    const isAbsolute = code.family === 'csharp' && /^~?\//.test(path);
    const whole = joinRoute(isAbsolute ? '' : owner.prefix, path.replace(/^~/, ''))
      .replace('[controller]', owner.name.replace(/Controller$/, ''))
      .replace('[action]', target.name ?? '');
    const methods = methodsIn(group.map((mark) => mark.methods).join(' '), 'ANY');
    return routesAt(
      code,
      index,
      methods,
      whole,
      [owner.name, target.name].filter(Boolean).join('.'),
    );
  });
};
