export { isUnderstood } from './commands.ts';
export { runFilter } from './filter.ts';
export { filterEngine } from './filter-engine.ts';
export { answerHook } from './hook.ts';
export { codexHost } from './host.ts';
