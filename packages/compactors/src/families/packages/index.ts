import { apt } from './apt.ts';
import { aptList, packageTree, pipList } from './lists.ts';
import { npm, pnpm, yarn } from './node.ts';
import { pip, uv } from './python.ts';

export const packageFamilies = [npm, pnpm, yarn, pip, uv, apt, packageTree, pipList, aptList];
