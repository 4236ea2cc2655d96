import type { Route } from '../types.ts';
import { type Finder, joinRoute, routesAt } from './route.ts';

const LINE =
  /^([ \t]*)(get|post|put|patch|delete|match|root|resources?|namespace|scope|member|collection)\b[ (]*(?:["':]([\w/:*.()-]*)["']?)?(.*)/gm;
const ACTIONS: [action: string, method: string, isMember: boolean, suffix?: string][] = [
  ['index', 'GET', false],
  ['new', 'GET', false, 'new'],
  ['create', 'POST', false],
  ['show', 'GET', true],
  ['edit', 'GET', true, 'edit'],
  ['update', 'PATCH', true],
  ['destroy', 'DELETE', true],
];

interface Block {
  indent: number;
  /** The path of what is written straight in it, of its `member` and of its `collection`. */
  inner: string;
  member?: string;
  collection?: string;
}

/** Rails's routes file and Sinatra. Blocks are told by their indentation. */
export const ruby: Finder = (code) => {
  const isRails = /(?:^|\/)routes(?:\/\w+)?\.rb$/.test(code.file);
  const found: Route[] = [];
  let blocks: Block[] = [];
  for (const {
    1: space = '',
    2: word = '',
    3: name = '',
    4: rest = '',
    index,
  } of code.text.matchAll(LINE)) {
    const indent = space.length;
    const opens = /\bdo\b/.test(rest);
    if (code.partAt(index + indent) !== 'code' || !(isRails || (opens && name.startsWith('/'))))
      continue;
    blocks = blocks.filter((block) => block.indent < indent);
    const outer = blocks.at(-1);
    const on = /on: :(member|collection)/.exec(rest)?.[1] ?? word;
    const base = (on === 'member' || on === 'collection' ? outer?.[on] : undefined) ?? outer?.inner;
    const path = joinRoute(
      base,
      /\bpath: ["']([^"']*)/.exec(rest)?.[1] ?? (word === 'root' ? '' : name),
    );
    if (word.startsWith('resource')) {
      const isPlural = word === 'resources';
      const member = isPlural ? `${path}/:id` : path;
      const [, rule, list = ''] =
        /\b(only|except)(?::| =>) *(%i[[(][^\])]*|\[[^\]]*|:\w+)/.exec(rest) ?? [];
      for (const [action, method, isMember, suffix] of ACTIONS)
        if ((isPlural || action !== 'index') && list.includes(action) === (rule === 'only'))
          found.push(
            ...routesAt(
              code,
              index,
              [method],
              joinRoute(isMember ? member : path, suffix),
              `${name}#${action}`,
            ),
          );
      const inner = isPlural ? `${path}/:${name.replace(/ies$/, 'y').replace(/s$/, '')}_id` : path;
      if (opens) blocks.push({ indent, inner, member, collection: path });
    } else if (/^(?:namespace|scope|member|collection)$/.test(word))
      blocks.push({ indent, inner: path });
    else {
      const method = { root: 'GET', match: 'ANY' }[word] ?? word;
      found.push(...routesAt(code, index, [method], path, /[\w/]+#\w+/.exec(name + rest)?.[0]));
    }
  }
  return found;
};
