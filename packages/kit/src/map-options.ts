import type { Config } from '@tf/engine/config';
import type { IsDenied } from './host.ts';
import { mapsFolder } from './seen.ts';

/** What decides an index's contents. The map and the audits share one only if these agree. */
export const mapOptions = (codemap: Config['codemap'], isDenied: IsDenied) => ({
  databaseFolder: mapsFolder(),
  include: codemap.include,
  exclude: codemap.exclude,
  isDenied: (file: string) => isDenied('read', file),
  maxFileBytes: codemap.maxFileKb * 1024,
  maxFiles: codemap.maxFiles,
});
