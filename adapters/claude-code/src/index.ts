export { claudeCodeAdapter } from './adapter.ts';
export { answerHook } from './classic/hook.ts';
