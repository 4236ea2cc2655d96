import { resolve } from 'node:path';
import which from 'which';

/** Whether a name is on PATH, or a path from `cwd` leads to a program. */
export const isRunnable = (program: string, cwd: string): boolean =>
  which.sync(/[/\\]/.test(program) ? resolve(cwd, program) : program, { nothrow: true }) !== null;

export const python = (): string => (process.platform === 'win32' ? 'python' : 'python3');
