import { type ChangesOf, editsOf } from '@tf/memory';
import { footprintOf } from '../footprint.ts';

/** Most commands write no file, and are spared the parser. */
const MAY_WRITE = /(?<![\d=-])>(?!&| ?\/dev\/)|\bsed .{0,40}-i/;

/** The files that a call changes, through the shell too. */
export const changesOf: ChangesOf = (call, cwd) =>
  call.action.kind === 'shell' && MAY_WRITE.test(call.action.command)
    ? footprintOf(call, cwd).changes.filter((path) => !/[$*`]/.test(path))
    : editsOf(call, cwd);
