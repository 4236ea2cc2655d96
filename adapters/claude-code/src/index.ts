export { claudeCodeAdapter } from './adapter.ts';
export { answerHook } from './classic/answer.ts';
