import type { Place } from '@tf/engine';
import { Option } from 'commander';

export interface ChangeOptions {
  agent?: string;
  project?: boolean;
  yes?: boolean;
  dryRun?: boolean;
}

export const projectOption = () => new Option('--project', 'for this project, not for the user');
export const yesOption = () => new Option('-y, --yes', 'do not ask');
export const dryRunOption = () => new Option('--dry-run', 'show what would change, and stop');
export const jsonOption = () => new Option('--json', 'print JSON');

export const placeOf = ({ project }: ChangeOptions): Place => ({
  scope: project ? 'project' : 'user',
  cwd: process.cwd(),
});
