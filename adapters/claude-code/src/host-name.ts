export const HOST = 'claude-code';
