export { segmentsOf } from './nested.ts';
export { MAX_COMMAND_LENGTH, MAX_DEPTH, MAX_OPENERS, parseCommand } from './parse-command.ts';
export type { Segment } from './segment.ts';
export { quote, runsCommand, startsLike } from './words.ts';
