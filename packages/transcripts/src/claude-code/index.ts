export {
  type ApiUsage,
  addToReply,
  type Block,
  blocksOf,
  type Content,
  hasLastingReminder,
  isFleeting,
  textOf,
  toResult,
  toUsage,
} from './blocks.ts';
export { standingResults } from './standing-results.ts';
export { completedTasks } from './tasks.ts';
export { toToolCall } from './tools.ts';
