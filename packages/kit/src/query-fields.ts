import { count, optionalText, text } from './fields.ts';

export const symbol = text('NAME, Type.name, path#NAME or path:LINE');
export const file = text("the file's path");
export const within = optionalText('keep to this file, folder or glob');
export const limit = count('most results to list');
export const depth = count('most steps to follow');
