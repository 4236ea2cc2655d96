export { opencodeHost } from './host.ts';
export { createHooks } from './plugin.ts';
