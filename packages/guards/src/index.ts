export { guardBlindOverwrite } from './blind-overwrite.ts';
export { guardNoteInFile, type NewText } from './note-in-file.ts';
export { RULES_OPENING, rulesText, TERSE_LEVELS, type TerseLevel } from './rules.ts';
export { PASS, type Verdict } from './verdict.ts';
