export { answerHook } from './hook.ts';
export { cursorHost } from './host.ts';
