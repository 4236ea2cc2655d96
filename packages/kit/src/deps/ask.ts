import { outputOf } from '../running/run.ts';
import type { Site } from '../stacks/site.ts';

const TIMEOUT_SECONDS = 180;

export const textFrom = (site: Site, ...command: (string | string[])[]): Promise<string> =>
  outputOf(command.flat(), { cwd: site.folder, timeoutSeconds: TIMEOUT_SECONDS });

export const linesFrom = async (site: Site, ...command: (string | string[])[]): Promise<string[]> =>
  (await textFrom(site, ...command)).split('\n').filter((line) => line.trim() !== '');
