export { type Excerpt, type Reading, readTargets } from './excerpts.ts';
export { exactName, type Neighbours, neighboursOf } from './neighbours.ts';
