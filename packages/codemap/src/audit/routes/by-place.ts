import { type Finder, joinRoute, routesAt, VERBS } from './route.ts';

const VERB = VERBS.toUpperCase();
const EXPORTED = new RegExp(
  String.raw`\bexport\s+(?:(?:async\s+)?function\s+|const\s+)(${VERB})\b|\bexport\s*(?:const\s*)?\{[^}]*\}`,
  'g',
);
/** Next's app router, SvelteKit, Next's and Nuxt's API folders, and pages. */
const PLACES: [pattern: RegExp, method: 'exported' | 'PAGE' | 'ANY'][] = [
  [/(?:^|\/)app\/(.*?)(?<![^/])route\.[jt]sx?$/, 'exported'],
  [/(?:^|\/)app\/(.*?)(?<![^/])page\.[jt]sx?$/, 'PAGE'],
  [/(?:^|\/)routes\/(.*?)\+server\.[jt]s$/, 'exported'],
  [/(?:^|\/)routes\/(.*?)\+page\.svelte$/, 'PAGE'],
  [/(?:^|\/)(?:pages|server)\/(api\/.*)\.[jt]sx?$/, 'ANY'],
];

/** Frameworks in which a file's path is its route. */
export const byPlace: Finder = (code) =>
  PLACES.flatMap(([pattern, kind]) => {
    const place = pattern.exec(code.file)?.[1];
    if (place === undefined || code.text === '') return [];
    const [, stem = '', suffix] = new RegExp(`^(.*?)(?:\\.(${VERBS}))?$`).exec(place) ?? [];
    const path = joinRoute(
      ...stem.split('/').filter((part) => !/^(?:\(.*\)|@.*|index)$/.test(part)),
    );
    if (kind === 'ANY' && !/\bexport\s+default\b/.test(code.masked)) return [];
    if (kind !== 'exported') return routesAt(code, 0, [suffix ?? kind], path);
    return code
      .matches(EXPORTED)
      .flatMap(({ 0: whole, index }) =>
        routesAt(code, index, whole.match(new RegExp(`\\b(?:${VERB})\\b`, 'g')) ?? [], path),
      );
  });
