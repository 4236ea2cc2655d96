/** Each agent's hook program, from the root of the build. */
export const HOOKS = new Map([['claude-code', 'claude-code/tforge-classic/runtime/hook.cjs']]);
