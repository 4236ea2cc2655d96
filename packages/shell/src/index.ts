export { MAX_COMMAND_LENGTH, MAX_DEPTH, parseCommand } from './parse-command.ts';
export type { Segment } from './segment.ts';
