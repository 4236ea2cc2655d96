export { openclawHost } from './host.ts';
export { type PluginApi, register } from './plugin.ts';
