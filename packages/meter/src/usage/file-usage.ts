import type { Bookmark, Limit, Origin, Statement } from '@tf/transcripts/charges';

/** Where each figure of a request stands among its numbers. */
export const KEY = 0;
export const AT = 1;
export const ORIGIN = 2;
export const INPUT = 3;
export const CACHE_READ = 4;
export const WRITE_5M = 5;
export const WRITE_1H = 6;
export const OUTPUT = 7;
export const REASONING = 8;
export const SEARCHES = 9;
export const WIDTH = 10;

/** All that the meter keeps of one log. It depends on no other file, nor on the order of scans. */
export interface FileUsage {
  path: string;
  /** Changes whenever the file does. */
  stamp: string;
  bookmark: Bookmark;
  origins: Origin[];
  limits: Limit[];
  /** The latest, of those that the host wrote. */
  statement?: Statement;
  /** `WIDTH` numbers for each report of a request. */
  numbers: Float64Array;
}
