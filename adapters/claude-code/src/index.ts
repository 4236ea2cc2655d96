export { claudeCodeAdapter } from './adapter.ts';
export { answerHook } from './classic/answer.ts';
export { installFolder, RUNTIME } from './install/plans.ts';
