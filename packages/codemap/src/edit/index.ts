export {
  type EditOptions,
  type EditReport,
  editCode,
  type UndoOptions,
  undoEdit,
} from './apply.ts';
export { assertWritable, type Change, commit } from './commit.ts';
export { Journal } from './journal.ts';
export { type Edit, EditError } from './types.ts';
