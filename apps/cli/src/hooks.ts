/** Each agent's hook program, from the root of the build. */
export const HOOKS = new Map([
  ['claude-code', 'claude-code/tforge-classic/runtime/hook.cjs'],
  ...['codex', 'gemini', 'cursor'].map(
    (host) => [host, 'claude-code/tforge/runtime/hosts-hook.cjs'] as const,
  ),
]);
