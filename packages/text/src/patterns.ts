export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Matches a whole word, in which `*` stands for anything. */
export const wildcard = (word: string): RegExp =>
  new RegExp(`^${word.split(/\*+/).map(escapeRegExp).join('.*')}$`, 's');

/** As in an ignore file, a glob with no slash matches at any depth, and a folder takes all below. */
export function anchoredGlobs(written: string): string[] {
  const glob = written.replace(/\/+$/, '');
  const anchored = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
  return glob === '' ? [] : [anchored, `${anchored}/**`];
}
