export { compareCopy } from './copy.ts';
export { isInPlace } from './entries.ts';
export { type FormatName, formatNamed } from './formats/index.ts';
export { prepareInstall } from './install.ts';
export type { Copy, Entry, InstallPlan, Leftover, Pending } from './plan.ts';
export { installedAt, installedIds, prepareUninstall } from './uninstall.ts';
