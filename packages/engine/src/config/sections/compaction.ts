import { inProject, section, toggle } from '../setting.ts';

export const compaction = section({
  enabled: inProject(toggle('Whether noisy command output is shortened.')),
});
