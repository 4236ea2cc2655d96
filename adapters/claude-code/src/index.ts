export { claudeCodeAdapter } from './adapter.ts';
export { answerHook } from './classic/answer.ts';
export { installFolder, RUNTIME } from './install/plans.ts';
export { BUILT_IN_SKILLS } from './lean.ts';
