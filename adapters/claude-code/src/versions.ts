/** Mods are older, but this is the first client on which tforge's can hold a child process. */
export const FIRST_FOR_MOD = '2.1.336';
export const TESTED_VERSION = '2.1.358';

const rank = (version: string): number =>
  version.split('.', 3).reduce((sum, part) => sum * 1e5 + Number.parseInt(part, 10), 0);

export const runsMod = (version: string): boolean => rank(version) >= rank(FIRST_FOR_MOD);
