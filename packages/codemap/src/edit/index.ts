export {
  type EditOptions,
  type EditReport,
  editCode,
  type UndoOptions,
  undoEdit,
  writeChanges,
} from './apply.ts';
export type { Change } from './commit.ts';
export { readEditable } from './draft-file.ts';
export { type Edit, EditError } from './types.ts';
