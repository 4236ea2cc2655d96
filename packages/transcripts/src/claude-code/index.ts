export {
  type ApiUsage,
  addToReply,
  type Block,
  blocksOf,
  type Content,
  isFleeting,
  textOf,
  toResult,
  toUsage,
} from './blocks.ts';
export { toToolCall } from './tools.ts';
