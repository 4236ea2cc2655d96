export { agentsMdHost } from './host.ts';
export { blockText, skillText } from './texts.ts';
