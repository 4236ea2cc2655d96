export { answerHook } from './hook.ts';
export { geminiHost } from './host.ts';
