import { type Code, literalOf } from '../code.ts';
import type { Route } from '../types.ts';
import {
  type Finder,
  handlerOf,
  joinRoute,
  methodsIn,
  optionOf,
  routesAt,
  VERBS,
} from './route.ts';

const CALL = new RegExp(
  String.raw`(?:\.|->|::)(?:Map)?(${VERBS}|all|any|route|handle(?:Func)?|add_url_rule|add_api_route)(?:<[^()\n]*>)?\((?=\s*["'\x60])`,
  'gi',
);
const IS_VERB = new RegExp(`^(?:${VERBS}|all|any)$`, 'i');
const CLIENT =
  /^(?:axios|\$?http|\$|.*(?:[cC]lient|[cC]ache|[sS]ession|[sS]torage|[mM]ap)|requests?|httpx|fetch|ky|got|agent|superagent|cy|page|url)$/;
const GROUP =
  /\b(\w+)\s*(?::?=|:[^=\n]+=)\s*(?:new\s+)?(?:(\w+)\.)?(?:Group|MapGroup|PathPrefix|APIRouter|Blueprint|Router|Hono\(\)\.basePath)\(/g;
const NESTING =
  /(?:\.Route|Route::prefix|->prefix|web::scope|\.nest|\.group)\(\s*["']([^"'\n]*)["']/g;
const TUPLE =
  /[([{]\s*["'](GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)["']\s*,\s*["'](\/[^"'\n]*)["']\s*,\s*["']?([A-Za-z_][\w.]*)["']?\s*[,)\]}]/g;
const DJANGO = /(?<![\w.])(?:re_path|path|url)\((?=\s*r?["'])/g;

/** The prefix of each router that a file makes. */
export function prefixesIn(code: Code): Map<string, string> {
  const prefixes = new Map<string, string>();
  for (const group of code.matches(GROUP)) {
    const items = code.argumentsOf(group);
    const given = /prefix["']?\s*[=:]\s*["']([^"']*)/.exec(items.join())?.[1];
    const prefix = given ?? (group[0].includes('Blueprint') ? undefined : literalOf(items[0]));
    if (prefix) prefixes.set(group[1] as string, joinRoute(prefixes.get(group[2] ?? ''), prefix));
  }
  return prefixes;
}

/** The prefixes of the calls whose arguments hold an offset. */
function nestingIn(code: Code): (at: number) => string[] {
  const scopes = code.matches(NESTING).map(({ 0: head, 1: prefix = '', index }) => {
    let end = code.closerAt(index + head.indexOf('('));
    // Laravel and Actix go on from the prefix in a chain of calls.
    const isChain = /prefix|scope/.test(head.slice(0, head.indexOf('(')));
    const next = /\s*(?:->|\.)\w+\(/y;
    for (next.lastIndex = end + 1; isChain && next.test(code.masked); next.lastIndex = end + 1)
      end = code.closerAt(next.lastIndex - 1);
    return { start: index, end, prefix };
  });
  return (at) =>
    scopes.filter(({ start, end }) => start < at && at < end).map(({ prefix }) => prefix);
}

/** `app.route('/x').get(a).post(b)`, and gorilla's `.Methods("GET")`. */
function chainAfter(code: Code, open: number): [name: string, items: string[]][] {
  const chain: [string, string[]][] = [];
  const next = /\s*\.(\w+)\(/y;
  next.lastIndex = code.closerAt(open) + 1;
  for (let link = next.exec(code.masked); link; link = next.exec(code.masked)) {
    chain.push([link[1] as string, code.listAt(next.lastIndex - 1)]);
    next.lastIndex = code.closerAt(next.lastIndex - 1) + 1;
  }
  return chain;
}

/** Express and its kin, Go's routers, ASP.NET's minimal APIs, Laravel and axum. */
export const registered: Finder = (code) => {
  const calls = code.matches(CALL);
  if (calls.length === 0) return [];
  const [prefixes, nesting] = [prefixesIn(code), nestingIn(code)];
  return calls.flatMap((call): Route[] => {
    const verb = call[1] as string;
    const lead = code.masked.slice(Math.max(0, call.index - 80), call.index);
    const receiver = /([\w$]*)\s*$/.exec(lead)?.[1] ?? '';
    const isAnswered =
      /(?:@|\b(?:await|yield)\s+|(?<!:)[=(,]\s*)[\w$.]+$/.test(lead) && code.family !== 'rust';
    const [first, ...rest] = code.argumentsOf(call);
    const [, listed, written] = /^(?:([A-Z]+) +)?(.*)$/.exec(literalOf(first) ?? '') ?? [];
    const isLaravel = receiver === 'Route';
    if (CLIENT.test(receiver) || isAnswered || !(isLaravel || /^(?:\/|\*$)/.test(written ?? '')))
      return [];
    const path = joinRoute(...nesting(call.index), prefixes.get(receiver), written);
    const chain = chainAfter(code, call.index + call[0].length - 1);
    const at = (methods: string[], handler?: string) =>
      routesAt(code, call.index, methods, path, handlerOf(handler));
    if (verb.toLowerCase() === 'route') {
      const inner = [
        ...rest.join().matchAll(new RegExp(`\\b(${VERBS}|any)\\((?:\\)\\.to\\()?([\\w:]*)`, 'g')),
      ];
      return code.family === 'rust'
        ? inner.flatMap(([, method = '', handler]) => at([method], handler))
        : chain.flatMap(([name, items]) =>
            rest.length === 0 && IS_VERB.test(name) ? at([name], items.at(-1)) : [],
          );
    }
    const handler =
      rest.findLast((item) => !/^\w+\s*=(?!>)/.test(item)) ?? optionOf(rest, 'view_func|endpoint');
    const isData =
      rest.length === 0 ||
      (rest.length === 1 &&
        /^(?:[{\d]|(?:data|body|params|payload|config|options|nil|null)$)/.test(handler ?? '{'));
    if (isData || chain.some(([name]) => /^(?:then|catch|expect|subscribe|pipe|json)$/.test(name)))
      return [];
    if (IS_VERB.test(verb)) return at([verb], handler);
    const methods =
      chain
        .find(([name]) => name === 'Methods')?.[1]
        .join()
        .replaceAll('Method', ' ') ?? optionOf(rest, 'methods');
    return at(
      listed ? [listed] : methodsIn(methods, verb.startsWith('add_') ? 'GET' : 'ANY'),
      handler,
    );
  });
};

/** A router's table: `("GET", "/x", handler)` or `{ method: 'GET', url: '/x', handler }`. */
export const tabled: Finder = (code) => {
  const tuples = code
    .matches(TUPLE)
    .flatMap(({ 1: method = '', 2: path = '', 3: handler, index }) => {
      const callee = /[\w$]*$/.exec(code.masked.slice(Math.max(0, index - 40), index))?.[0] ?? '';
      return callee === '' || /route|handle|^add$|^on$|^method$/i.test(callee)
        ? routesAt(code, index, [method], path, handler)
        : [];
    });
  const records = code.matches(/\{(?=\s*(?:method|url|path)\s*:)/g).flatMap(({ index }) => {
    const items = code.listAt(index);
    const path = literalOf(optionOf(items, 'url|path'));
    const method = optionOf(items, 'method');
    if (
      !path?.startsWith('/') ||
      !method ||
      !items.some((item) => /^(?:async\s+)?handler\b/.test(item))
    )
      return [];
    return routesAt(
      code,
      index,
      methodsIn(method, 'ANY'),
      path,
      handlerOf(optionOf(items, 'handler')),
    );
  });
  return [...tuples, ...records];
};

export const django: Finder = (code) =>
  (code.text.includes('urlpatterns') ? code.matches(DJANGO) : []).flatMap((call) => {
    const [first, view = ''] = code.argumentsOf(call);
    const path = joinRoute(literalOf(first)?.replace(/^\^|\$$/g, ''));
    return view.startsWith('include(')
      ? []
      : routesAt(code, call.index, ['ANY'], path, handlerOf(view));
  });
