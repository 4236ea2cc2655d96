import { resolve } from 'node:path';
import envPaths from 'env-paths';

export interface Folders {
  config: string;
  data: string;
}

/** `TFORGE_HOME` holds everything when it is set; otherwise the platform's usual folders do. */
export function folders(env: NodeJS.ProcessEnv = process.env): Folders {
  if (env.TFORGE_HOME) return { config: resolve(env.TFORGE_HOME), data: resolve(env.TFORGE_HOME) };
  const { config, data } = envPaths('tforge', { suffix: '' });
  return { config, data };
}

export const userConfigFile = (): string => resolve(folders().config, 'config.json');
