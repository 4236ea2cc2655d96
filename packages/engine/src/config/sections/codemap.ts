import { section } from '../setting.ts';

export const codemap = section({});
