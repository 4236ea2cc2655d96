export { prepareInstall } from './install.ts';
export type { Entry, InstallPlan, Leftover, Pending } from './plan.ts';
export { installedIds, prepareUninstall } from './uninstall.ts';
