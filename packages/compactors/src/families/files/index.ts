import { capFind, find } from './find.ts';
import { capGrep, grep } from './grep.ts';
import { capLs, ls } from './ls.ts';
import { capTree, tree } from './tree.ts';

/** Each cap comes before its layout, which then has only the kept lines to work on. */
export const fileFamilies = [capGrep, grep, capFind, find, capLs, ls, capTree, tree];
