export {
  type EditOptions,
  type EditReport,
  editCode,
  type UndoOptions,
  undoEdit,
} from './apply.ts';
export { type Edit, EditError } from './types.ts';
